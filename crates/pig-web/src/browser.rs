//! What is asked of the browser, other than storage and addresses.

use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use js_sys::{Array, Uint8Array};
use pig_notation::{MAX_FILE_BYTES, Problem, ProblemKind};
use pig_play::page::Id;
use pig_play::page::trainer::Day;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    Blob, BlobPropertyBag, File, HtmlAnchorElement, HtmlDocument, HtmlElement, HtmlInputElement,
    HtmlTextAreaElement, Url,
};
use yew::{Callback, Event, TargetCast};

/// How long a download gets to begin.
const DOWNLOAD_MS: u32 = 60_000;

/// A file that someone chose, or why it can't be read.
pub(crate) struct Chosen {
    pub(crate) name: String,
    pub(crate) bytes: Result<Vec<u8>, Problem>,
}

/// Milliseconds since 1970.
pub(crate) fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// A local time for a file's name, such as `2026-03-02-0914`.
pub(crate) fn date(milliseconds: u64) -> String {
    let date = js_sys::Date::new(&(milliseconds as f64).into());
    let (year, month, day) = (date.get_full_year(), date.get_month() + 1, date.get_date());
    format!(
        "{year}-{month:02}-{day:02}-{:02}{:02}",
        date.get_hours(),
        date.get_minutes()
    )
}

/// The date where the player is.
pub(crate) fn today() -> Day {
    let now = js_sys::Date::new_0();
    ((now.get_time() - 60_000.0 * now.get_timezone_offset()) / 86_400_000.0) as Day
}

/// Copies what a field holds, and says whether that worked. This way needs no HTTPS, as the newer one does.
pub(crate) fn copy(field: &HtmlInputElement) -> bool {
    field.select();
    document()
        .unchecked_into::<HtmlDocument>()
        .exec_command("copy")
        .unwrap_or(false)
}

/// Whether the page was opened from a file, so that its address means nothing on another device.
pub(crate) fn is_file() -> bool {
    window()
        .location()
        .protocol()
        .is_ok_and(|protocol| !protocol.starts_with("http"))
}

/// Whether the page's address names this device itself.
pub(crate) fn is_loopback() -> bool {
    let host = window().location().hostname().unwrap_or_default();
    host.starts_with("127.") || ["localhost", "[::1]", "0.0.0.0"].contains(&&*host)
}

/// Below 2^53, as the terminal's are.
pub(crate) fn random_seed() -> u64 {
    (js_sys::Math::random() * 2_f64.powi(53)) as u64
}

pub(crate) fn prefers_stillness() -> bool {
    let query = window().match_media("(prefers-reduced-motion: reduce)");
    query.ok().flatten().is_some_and(|query| query.matches())
}

/// Puts a keyboard or a screen reader at the top of a screen that has just come, or in its only field.
pub(crate) fn focus_heading() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
    _ = focus("[autofocus]").or_else(|| focus("h1"));
}

/// Puts the keyboard on what `selector` finds, if there is such a thing.
pub(crate) fn focus(selector: &str) -> Option<()> {
    let found = document().query_selector(selector).ok()??;
    found.dyn_into::<HtmlElement>().ok()?.focus().ok()
}

/// Uncovers the apology in `index.html`, which needs nothing of this module to work.
pub(crate) fn show_trouble(cause: &str) {
    if let Some(detail) = document().get_element_by_id("cause") {
        detail.set_text_content(Some(cause));
    }
}

/// What the field that sent `event` now holds.
pub(crate) fn value(event: &Event) -> String {
    let typed = event
        .target_dyn_into::<HtmlInputElement>()
        .map(|input| input.value());
    typed
        .or_else(|| Some(event.target_dyn_into::<HtmlTextAreaElement>()?.value()))
        .unwrap_or_default()
}

/// Handles a change of a file input.
pub(crate) fn on_file(then: Callback<Chosen>) -> Callback<Event> {
    Callback::from(move |event: Event| {
        let input = event.target_unchecked_into::<HtmlInputElement>();
        let Some(file) = input.files().and_then(|files| files.get(0)) else {
            return;
        };
        // Otherwise the same file, once mended, could not be chosen again.
        input.set_value("");
        let then = then.clone();
        spawn_local(async move {
            let unread = |_| Problem::new(ProblemKind::File, "the browser can't read it");
            let bytes = read(&file).await.map_err(unread);
            then.emit(Chosen {
                name: file.name(),
                bytes,
            });
        });
    })
}

/// At most one byte past the limit, which is enough for a reader to refuse it.
async fn read(file: &File) -> Result<Vec<u8>, JsValue> {
    let start = file.slice_with_f64_and_f64(0.0, (MAX_FILE_BYTES + 1) as f64)?;
    Ok(Uint8Array::new(&JsFuture::from(start.array_buffer()).await?).to_vec())
}

pub(crate) fn download(name: &str, media_type: &str, text: &str) {
    if start_download(name, media_type, text).is_err() {
        crate::notice::warn("This browser would not save the file.");
    }
}

pub(crate) fn save_game(id: Id) {
    let text = crate::store::store().text(id).unwrap_or_default();
    download(&format!("pig-{}.txt", date(id)), "text/plain", &text);
}

/// With a byte order mark, without which Excel misreads accents.
pub(crate) fn download_csv(name: &str, text: &str) {
    download(name, "text/csv", &format!("\u{feff}{text}"));
}

fn start_download(name: &str, media_type: &str, text: &str) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?;
    let address = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&address);
    link.set_download(name);
    link.click();
    Timeout::new(DOWNLOAD_MS, move || _ = Url::revoke_object_url(&address)).forget();
    Ok(())
}
