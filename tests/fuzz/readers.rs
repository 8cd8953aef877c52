//! Fuzzes every reader of users' text. Without `cargo fuzz`, it tries the files that it is given.
#![cfg_attr(fuzzing, no_main)]

use pig_tests::readers::exercise;

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| exercise(bytes));

#[cfg(not(fuzzing))]
fn main() -> std::io::Result<()> {
    for path in std::env::args_os().skip(1) {
        exercise(&std::fs::read(path)?);
    }
    Ok(())
}
