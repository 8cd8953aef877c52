//! The page's logic, with a browser that is only a map and two queues.

mod figures;
mod hurried;
mod keeping;
mod pupils;
mod saved;
mod sheets;
mod switches;
mod tab;
mod taps;
mod trainer;
