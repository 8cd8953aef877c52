//! The built page in a real browser.

mod driver;
mod host;
mod tab;

pub use host::Host;
pub use tab::{PAUSE, Tab, page_file};
