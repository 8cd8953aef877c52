//! What a program is doing while it prints nothing.
//!
//! Silence alone can't tell a question from a slow start or a busy machine. Linux shows which
//! system call each thread is blocked in, and that can.

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Activity {
    /// A thread waits for a line from the terminal.
    pub(super) reads: bool,
    pub(super) runs: bool,
    /// A thread waits for something that may be the terminal, or the system doesn't say.
    pub(super) may_read: bool,
}

#[cfg(not(target_os = "linux"))]
pub(super) fn of_family(_: u32) -> (Activity, Vec<u32>) {
    let unknown = Activity {
        may_read: true,
        ..Activity::default()
    };
    (unknown, Vec::new())
}

#[cfg(target_os = "linux")]
pub(super) use linux::of_family;

#[cfg(target_os = "linux")]
mod linux {
    use std::fs;
    use std::path::Path;

    use super::Activity;

    /// A program that forks without end must not keep the marker busy.
    const MAX_PROCESSES: usize = 256;

    /// The activity of a process and its descendants, and their ids.
    pub(in super::super) fn of_family(pid: u32) -> (Activity, Vec<u32>) {
        let mut activity = Activity::default();
        let mut family = vec![pid];
        for next in 0..MAX_PROCESSES {
            let Some(pid) = family.get(next) else { break };
            let Ok(threads) = fs::read_dir(format!("/proc/{pid}/task")) else {
                activity.may_read = true;
                continue;
            };
            for thread in threads.flatten().map(|thread| thread.path()) {
                note_thread(&thread, &mut activity);
                let children = fs::read_to_string(thread.join("children")).unwrap_or_default();
                family.extend(
                    children
                        .split(' ')
                        .filter_map(|child| child.parse::<u32>().ok()),
                );
            }
        }
        (activity, family)
    }

    /// The file `syscall` holds `running`, or the call's number and then its arguments in hex.
    fn note_thread(thread: &Path, activity: &mut Activity) {
        let state = fs::read_to_string(thread.join("syscall")).unwrap_or_default();
        let mut fields = state.split_whitespace();
        let call = fields.next().map(str::parse::<libc::c_long>);
        let argument = fields
            .next()
            .and_then(|hex| u64::from_str_radix(hex.strip_prefix("0x")?, 16).ok());
        match (call, argument) {
            (Some(Err(_) | Ok(-1)), _) => activity.runs = true,
            (Some(Ok(libc::SYS_read | libc::SYS_readv)), Some(descriptor)) => {
                let file = fs::read_link(thread.join(format!("fd/{descriptor}"))).unwrap_or_default();
                activity.reads |= file.starts_with("/dev");
            }
            (Some(Ok(libc::SYS_futex | libc::SYS_nanosleep | libc::SYS_clock_nanosleep)), _)
            | (Some(Ok(libc::SYS_wait4 | libc::SYS_waitid)), _)
            // With no files to watch, this is a sleep.
            | (Some(Ok(libc::SYS_pselect6)), Some(0)) => {}
            _ => activity.may_read = true,
        }
    }
}
