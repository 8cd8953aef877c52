//! Pig in a browser. `assets/boot.js` loads this module twice: in the page, where it draws, and in
//! a worker, where it solves.

mod app;
mod art;
mod awake;
mod browser;
mod fields;
mod frame;
mod lesson;
mod map;
mod notice;
mod pad;
mod pages;
mod route;
mod rulebook;
mod solver;
mod sound;
mod store;
mod table;
mod taps;
mod trainer;

use pig_play::page::words;
use wasm_bindgen::prelude::wasm_bindgen;

/// Draws the page. `spawn` makes a worker that calls [`answer`].
#[wasm_bindgen]
pub fn start(spawn: js_sys::Function) {
    yew::set_custom_panic_hook(Box::new(|panic| browser::show_trouble(&panic.to_string())));
    solver::connect(spawn);
    taps::guard();
    if let Some(root) = gloo::utils::document().get_element_by_id("app") {
        root.set_text_content(None);
        yew::Renderer::<app::App>::with_root(root).render();
    }
}

/// Does one of the solver's jobs. Both are JSON.
#[wasm_bindgen]
pub fn answer(job: &str) -> String {
    solver::run(job, post_progress)
}

#[wasm_bindgen]
extern "C" {
    /// From the worker to the page.
    #[wasm_bindgen(js_name = postMessage)]
    fn post_progress(share: f64);
}
