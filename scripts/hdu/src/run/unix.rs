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
                let limit = libc::rlimit {
                    rlim_cur: bytes as libc::rlim_t,
                    rlim_max: bytes as libc::rlim_t,
                };
                // SAFETY: the pointer is to a live `rlimit`.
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
        };
        Ok((ExitStatus::from_raw(status), usage))
    }

    pub fn kill(&self) {
        // SAFETY: no memory is passed. The call fails harmlessly if the group is empty.
        unsafe { libc::killpg(self.leader, libc::SIGKILL) };
    }

    #[cfg(not(target_os = "macos"))]
    pub fn resident_kib(&self) -> Option<u64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.leader)).ok()?;
        let line = status.lines().find_map(|it| it.strip_prefix("VmRSS:"))?;
        line.split_whitespace().next()?.parse().ok()
    }

    #[cfg(target_os = "macos")]
    pub fn resident_kib(&self) -> Option<u64> {
        // SAFETY: `proc_taskinfo` holds only integers, for which zero is valid.
        let mut task: libc::proc_taskinfo = unsafe { mem::zeroed() };
        let (buffer, size) = ((&raw mut task).cast(), size_of_val(&task) as libc::c_int);
        // SAFETY: `buffer` points to `size` writable bytes.
        let written =
            unsafe { libc::proc_pidinfo(self.leader, libc::PROC_PIDTASKINFO, 0, buffer, size) };
        (written == size).then_some(task.pti_resident_size / 1024)
    }
}

fn duration(time: libc::timeval) -> Duration {
    Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64)
}
