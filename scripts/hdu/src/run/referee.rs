//! Starts a referee: a built one, or a fresh copy of `hdu` that serves a rule file.

use std::path::Path;
use std::process::{Command, ExitCode};
use std::{env, io};

use hdu_referee::Client;

const HIDDEN_FLAG: &str = "--internal-referee";

pub fn start(referee: &Path) -> io::Result<Client> {
    if !hdu_rules::is_rule_file(referee) {
        return Client::start(referee);
    }
    let mut command = Command::new(env::current_exe()?);
    command.arg(HIDDEN_FLAG).arg(referee);
    Client::spawn(command)
}

pub fn serve_if_asked() -> Option<ExitCode> {
    let mut arguments = env::args_os().skip(1);
    (arguments.next()? == HIDDEN_FLAG).then_some(())?;
    hdu_rules::serve(arguments.next()?.as_ref());
    Some(ExitCode::SUCCESS)
}
