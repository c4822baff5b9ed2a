//! Starting, measuring and killing a program on Windows.

use std::os::windows::io::AsRawHandle;
use std::os::windows::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{io, ptr};

use windows_sys::Win32::Foundation::{FILETIME, WAIT_OBJECT_0};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
    JobObjectExtendedLimitInformation, SetInformationJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, GetCurrentProcess, GetExitCodeProcess, GetProcessTimes, INFINITE,
    TerminateProcess, WaitForSingleObject,
};

use super::Usage;

/// A new process group ignores Ctrl-C.
pub fn shield_from_interrupt(command: &mut Command) {
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
}

/// A program and its descendants: a job object that ends with the launcher.
pub struct ProcessTree {
    leader: Child,
    pub started: Instant,
}

impl ProcessTree {
    pub fn spawn(command: &mut Command, _stack_kib: Option<u64>) -> io::Result<Self> {
        enter_job()?;
        let started = Instant::now();
        let leader = command.spawn()?;
        Ok(Self { leader, started })
    }

    /// Waits for the program itself, not for its descendants.
    pub fn wait(&self) -> io::Result<(ExitStatus, Usage)> {
        let process = self.leader.as_raw_handle();
        // SAFETY: `self.leader` keeps the handle open.
        check(unsafe { WaitForSingleObject(process, INFINITE) } == WAIT_OBJECT_0)?;
        let wall_time = self.started.elapsed();

        let mut code = 0;
        let [mut created, mut exited, mut kernel, mut user] = [FILETIME::default(); 4];
        // SAFETY: the handle is open, and each pointer is to a live value of the right type.
        check(unsafe {
            GetExitCodeProcess(process, &mut code) != 0
                && GetProcessTimes(process, &mut created, &mut exited, &mut kernel, &mut user) != 0
        })?;
        let usage = Usage {
            wall_time,
            cpu_time: duration(kernel) + duration(user),
            peak_kib: self.resident_kib(),
        };
        Ok((ExitStatus::from_raw(code), usage))
    }

    /// Kills the program. Its descendants follow when the launcher exits, just afterwards.
    pub fn kill(&self) {
        // SAFETY: the handle is open. The call fails harmlessly if the process has ended.
        unsafe { TerminateProcess(self.leader.as_raw_handle(), 1) };
    }

    /// The peak working set so far.
    pub fn resident_kib(&self) -> Option<u64> {
        let mut counters = PROCESS_MEMORY_COUNTERS::default();
        let (process, size) = (self.leader.as_raw_handle(), size_of_val(&counters) as u32);
        // SAFETY: the handle is open, and `counters` is `size` writable bytes.
        let known = unsafe { K32GetProcessMemoryInfo(process, &mut counters, size) } != 0;
        let peak = counters.PeakWorkingSetSize as u64;
        (known && peak > 0).then_some(peak / 1024)
    }
}

/// Puts the launcher itself in the job, so that a program is in it from its first instruction.
/// The handle is left open on purpose: closing it, as exiting does, kills every member.
fn enter_job() -> io::Result<()> {
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    // The second flag keeps a crash from waiting on a dialog box.
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    let (buffer, size) = ((&raw const limits).cast(), size_of_val(&limits) as u32);
    // SAFETY: null asks for default security and no name; `buffer` is `size` readable bytes
    // of the type that the class names; `job` is used only if it is valid.
    check(unsafe {
        let job = CreateJobObjectW(ptr::null(), ptr::null());
        !job.is_null()
            && SetInformationJobObject(job, JobObjectExtendedLimitInformation, buffer, size) != 0
            && AssignProcessToJobObject(job, GetCurrentProcess()) != 0
    })
}

fn check(succeeded: bool) -> io::Result<()> {
    succeeded.then_some(()).ok_or_else(io::Error::last_os_error)
}

fn duration(time: FILETIME) -> Duration {
    let ticks = (u64::from(time.dwHighDateTime) << 32) | u64::from(time.dwLowDateTime);
    Duration::from_nanos(100 * ticks)
}
