//! Starting, measuring and killing a program on Windows.

use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{io, ptr};

use windows_sys::Win32::Foundation::{FILETIME, HANDLE, STATUS_STACK_OVERFLOW, WAIT_OBJECT_0};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
    JobObjectBasicProcessIdList, JobObjectExtendedLimitInformation, QueryInformationJobObject,
    SetInformationJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, GetCurrentProcess, GetExitCodeProcess, GetProcessTimes, INFINITE,
    OpenProcess, PROCESS_QUERY_INFORMATION, PROCESS_VM_READ, TerminateProcess, WaitForSingleObject,
};

use super::Usage;

/// A new process group ignores Ctrl-C.
pub fn shield_from_interrupt(command: &mut Command) {
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
}

/// Whether this exit code may mean that the stack overflowed.
pub fn may_be_overflow(code: Option<i32>) -> bool {
    code == Some(STATUS_STACK_OVERFLOW)
}

/// A program and its descendants: a job object that ends with the launcher.
pub struct ProcessTree {
    leader: Child,
    job: usize,
    pub started: Instant,
}

impl ProcessTree {
    pub fn spawn(command: &mut Command, _stack_kib: Option<u64>) -> io::Result<Self> {
        let job = enter_job()? as usize;
        let started = Instant::now();
        let leader = command.spawn()?;
        Ok(Self {
            leader,
            job,
            started,
        })
    }

    /// Waits for the program itself, not for its descendants.
    pub fn wait(&self) -> io::Result<(ExitStatus, Usage)> {
        let process = self.leader.as_raw_handle();
        // SAFETY: `self.leader` keeps the handle open.
        check(unsafe { WaitForSingleObject(process, INFINITE) } == WAIT_OBJECT_0)?;
        let usage = Usage {
            wall_time: self.started.elapsed(),
            ..usage_of(process)
        };
        let mut code = 0;
        // SAFETY: the handle is open, and the pointer is to a live value of the right type.
        check(unsafe { GetExitCodeProcess(process, &mut code) } != 0)?;
        Ok((ExitStatus::from_raw(code), usage))
    }

    /// Kills the program. Its descendants follow when the launcher exits, just afterwards.
    pub fn kill(&self) {
        // SAFETY: the handle is open. The call fails harmlessly if the process has ended.
        unsafe { TerminateProcess(self.leader.as_raw_handle(), 1) };
    }

    /// What the living processes have used.
    pub fn usage(&self) -> Usage {
        let each: Vec<_> = (self.members().iter())
            .map(|it| usage_of(it.as_raw_handle()))
            .collect();
        Usage {
            cpu_time: each.iter().map(|it| it.cpu_time).sum(),
            peak_kib: each.iter().filter_map(|it| it.peak_kib).max(),
            wall_time: self.started.elapsed(),
            ..Usage::default()
        }
    }

    fn members(&self) -> Vec<OwnedHandle> {
        /// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for its list.
        #[repr(C)]
        struct List([u32; 2], [usize; 64]);
        let mut list = List([0; 2], [0; 64]);
        let (buffer, size) = ((&raw mut list).cast(), size_of_val(&list) as u32);
        let (job, class) = (self.job as HANDLE, JobObjectBasicProcessIdList);
        // SAFETY: the job's handle is never closed, and `buffer` is `size` writable bytes.
        unsafe { QueryInformationJobObject(job, class, buffer, size, ptr::null_mut()) };
        let open = |id: u32| {
            // SAFETY: no memory is passed.
            let handle = unsafe { OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ, 0, id) };
            // SAFETY: the handle is open, and has no other owner.
            (!handle.is_null()).then(|| unsafe { OwnedHandle::from_raw_handle(handle) })
        };
        let ids = list.1.into_iter().map(|id| id as u32);
        let others = ids.filter(|id| ![0, std::process::id(), self.leader.id()].contains(id));
        others.chain([self.leader.id()]).filter_map(open).collect()
    }
}

/// CPU time and the peak working set, as far as the system tells them. `process` must be open.
fn usage_of(process: HANDLE) -> Usage {
    let [mut created, mut exited, mut kernel, mut user] = [FILETIME::default(); 4];
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: each pointer is to a live value of the right type, and `counters` is `size` bytes.
    unsafe {
        GetProcessTimes(process, &mut created, &mut exited, &mut kernel, &mut user);
        K32GetProcessMemoryInfo(process, &mut counters, size);
    }
    Usage {
        cpu_time: duration(kernel) + duration(user),
        peak_kib: Some(counters.PeakWorkingSetSize as u64 / 1024).filter(|it| *it > 0),
        ..Usage::default()
    }
}

/// Puts the launcher itself in the job, so that a program is in it from its first instruction.
/// The handle is left open on purpose: closing it, as exiting does, kills every member.
fn enter_job() -> io::Result<HANDLE> {
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    // The second flag keeps a crash from waiting on a dialog box.
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    let (buffer, size) = ((&raw const limits).cast(), size_of_val(&limits) as u32);
    // SAFETY: null asks for default security and no name; `buffer` is `size` readable bytes
    // of the type that the class names; `job` is used only if it is valid.
    unsafe {
        let job = CreateJobObjectW(ptr::null(), ptr::null());
        check(!job.is_null())?;
        check(SetInformationJobObject(job, JobObjectExtendedLimitInformation, buffer, size) != 0)?;
        check(AssignProcessToJobObject(job, GetCurrentProcess()) != 0)?;
        Ok(job)
    }
}

fn check(succeeded: bool) -> io::Result<()> {
    succeeded.then_some(()).ok_or_else(io::Error::last_os_error)
}

fn duration(time: FILETIME) -> Duration {
    let ticks = (u64::from(time.dwHighDateTime) << 32) | u64::from(time.dwLowDateTime);
    Duration::from_nanos(100 * ticks)
}
