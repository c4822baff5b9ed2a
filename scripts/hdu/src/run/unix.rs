//! Starting, measuring and killing a program on Linux and macOS.

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{io, mem};

use super::Usage;

/// Ctrl-C goes to the terminal's process group, so leave that group.
pub fn shield_from_interrupt(command: &mut Command) {
    command.process_group(0);
}

/// Whether this exit code, or a signal if there is none, may mean that the stack overflowed.
pub fn may_be_overflow(code: Option<i32>) -> bool {
    // A shell reports its child's signal as 128 and more.
    code.is_none_or(|code| [libc::SIGSEGV, libc::SIGBUS, libc::SIGABRT].contains(&(code - 128)))
}

/// A program and its descendants: a process group of their own.
pub struct ProcessTree {
    leader: libc::pid_t,
    pub started: Instant,
}

impl ProcessTree {
    pub fn spawn(command: &mut Command, stack_kib: Option<u64>) -> io::Result<Self> {
        // Having a hook at all makes std fork. Without one the child would share this
        // process's memory until `exec`, and inherit its peak.
        let set_limits = move || {
            let stack = stack_kib.map(|kib| (libc::RLIMIT_STACK, kib * 1024));
            for (resource, bytes) in [(libc::RLIMIT_CORE, 0)].into_iter().chain(stack) {
                let mut limit = libc::rlimit {
                    rlim_cur: 0,
                    rlim_max: 0,
                };
                // SAFETY: the pointer is to a live `rlimit`.
                unsafe { libc::getrlimit(resource, &mut limit) };
                limit.rlim_cur = limit.rlim_max.min(bytes as libc::rlim_t);
                limit.rlim_max = limit.rlim_cur;
                // SAFETY: as above.
                unsafe { libc::setrlimit(resource, &limit) };
            }
            Ok(())
        };
        // SAFETY: the hook only makes system calls, and neither allocates nor locks.
        unsafe { command.pre_exec(set_limits) };
        let started = Instant::now();
        let leader = command.process_group(0).spawn()?.id() as libc::pid_t;
        Ok(Self { leader, started })
    }

    /// Waits for the program itself, not for its descendants.
    pub fn wait(&self) -> io::Result<(ExitStatus, Usage)> {
        let mut status = 0;
        // SAFETY: `rusage` holds only integers, for which zero is valid.
        let mut used: libc::rusage = unsafe { mem::zeroed() };
        // SAFETY: both pointers are to live values of the right types.
        while unsafe { libc::wait4(self.leader, &mut status, 0, &mut used) } < 0 {
            let error = io::Error::last_os_error();
            if error.kind() != io::ErrorKind::Interrupted {
                return Err(error);
            }
        }
        let units_per_kib = if cfg!(target_os = "macos") { 1024 } else { 1 };
        let usage = Usage {
            wall_time: self.started.elapsed(),
            cpu_time: duration(used.ru_utime) + duration(used.ru_stime),
            peak_kib: (used.ru_maxrss > 0).then_some(used.ru_maxrss as u64 / units_per_kib),
            ..Usage::default()
        };
        Ok((ExitStatus::from_raw(status), usage))
    }

    pub fn kill(&self) {
        // SAFETY: no memory is passed. The call fails harmlessly if the group is empty.
        unsafe { libc::killpg(self.leader, libc::SIGKILL) };
    }

    /// What the living processes use now.
    pub fn usage(&self) -> Usage {
        let each: Vec<_> = members(self.leader)
            .into_iter()
            .filter_map(cpu_and_kib)
            .collect();
        Usage {
            cpu_time: each.iter().map(|it| it.0).sum(),
            peak_kib: each.iter().map(|it| it.1).max(),
            wall_time: self.started.elapsed(),
            ..Usage::default()
        }
    }
}

#[cfg(not(target_os = "macos"))]
fn members(leader: libc::pid_t) -> Vec<libc::pid_t> {
    let threads = procfs::process::Process::new(leader).and_then(|it| it.tasks());
    let children = threads
        .into_iter()
        .flatten()
        .flatten()
        .flat_map(|it| it.children().unwrap_or_default());
    children
        .flat_map(|it| members(it.cast_signed()))
        .chain([leader])
        .collect()
}

#[cfg(not(target_os = "macos"))]
fn cpu_and_kib(process: libc::pid_t) -> Option<(Duration, u64)> {
    let stat = procfs::process::Process::new(process).ok()?.stat().ok()?;
    let ticks = stat.utime + stat.stime + (stat.cutime + stat.cstime).unsigned_abs();
    let cpu_time = Duration::from_secs(ticks) / procfs::ticks_per_second() as u32;
    Some((cpu_time, stat.rss * procfs::page_size() / 1024))
}

#[cfg(target_os = "macos")]
fn members(leader: libc::pid_t) -> Vec<libc::pid_t> {
    let mut all: [libc::pid_t; 64] = [0; 64];
    let size = size_of_val(&all) as libc::c_int;
    // SAFETY: `all` is `size` writable bytes.
    unsafe { libc::proc_listpgrppids(leader, all.as_mut_ptr().cast(), size) };
    all.into_iter().filter(|it| *it > 0).collect()
}

#[cfg(target_os = "macos")]
#[allow(deprecated, reason = "libc points to another crate for one call")]
fn cpu_and_kib(process: libc::pid_t) -> Option<(Duration, u64)> {
    // SAFETY: `proc_taskinfo` holds only integers, for which zero is valid.
    let mut task: libc::proc_taskinfo = unsafe { mem::zeroed() };
    let (buffer, size) = ((&raw mut task).cast(), size_of_val(&task) as libc::c_int);
    // SAFETY: `buffer` points to `size` writable bytes.
    let written = unsafe { libc::proc_pidinfo(process, libc::PROC_PIDTASKINFO, 0, buffer, size) };
    let mut tick = libc::mach_timebase_info { numer: 1, denom: 1 };
    // SAFETY: the pointer is to a live value of the right type.
    unsafe { libc::mach_timebase_info(&mut tick) };
    let cpu_time =
        Duration::from_nanos(task.pti_total_user + task.pti_total_system) * tick.numer / tick.denom;
    (written == size).then_some((cpu_time, task.pti_resident_size / 1024))
}

fn duration(time: libc::timeval) -> Duration {
    Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64)
}
