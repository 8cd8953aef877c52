//! Fuzzes formulas, policy files and entries. Without `cargo fuzz`, it tries the files that it is given.
#![cfg_attr(fuzzing, no_main)]

use pig_tests::readers::exercise_strategies;

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| exercise_strategies(bytes));

#[cfg(not(fuzzing))]
fn main() -> std::io::Result<()> {
    for path in std::env::args_os().skip(1) {
        exercise_strategies(&std::fs::read(path)?);
    }
    Ok(())
}
