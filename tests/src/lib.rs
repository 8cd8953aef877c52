//! What the end-to-end tests and the benchmark share.

#[cfg(feature = "browser")]
pub mod browser;
pub mod correct;
pub mod estimate;
pub mod large_tables;
pub mod mutants;
pub mod programs;
pub mod readers;
pub mod seeded;
pub mod textbook;
pub mod trio;
