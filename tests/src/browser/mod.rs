//! The built page in a real browser.

mod driver;
mod host;
mod tab;

pub use host::Host;
pub use tab::{Tab, page_file};
