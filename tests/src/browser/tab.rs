//! What a person does with the page, and sees of it.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::driver::Driver;
use crate::programs::{Sandbox, root};

/// Only a hung page waits this long.
const PATIENCE: Duration = Duration::from_secs(60);
/// The control that can be used now and whose name starts with the argument.
const CONTROL: &str = "return [...document.querySelectorAll('a, button, label, summary')].find(it => \
    (it.ariaLabel ?? it.textContent).startsWith(arguments[0]) && it.checkVisibility() && it.ariaDisabled != 'true')";
const AIM: &str = "arguments[0]?.scrollIntoView({ block: 'center' }); window.lastClick = null; \
    addEventListener('click', window.noteClick ??= event => window.lastClick = event, true)";
const DRUM: &str = "const [control, more] = arguments, clock = Date.now; \
    const box = control.getBoundingClientRect(), clientX = box.x + box.width / 2, clientY = box.y + box.height / 2; \
    let now = clock(); Date.now = () => now; \
    return (async () => { for (let tap = 0; tap <= more; tap++, now += 150) { \
        document.elementFromPoint(clientX, clientY).dispatchEvent(new MouseEvent('click', { clientX, clientY, bubbles: true, cancelable: true })); \
        await new Promise(done => setTimeout(done, 150)); } Date.now = clock })()";
/// After this long, a tap is no longer part of a double tap.
pub const PAUSE: Duration = Duration::from_millis(500);
/// The page takes each game's seed from `Math.random`, so this makes every test's dice the same each time.
const SEEDED_RANDOM: &str =
    "{ let state = 1; Math.random = () => (state = state * 48271 % 2147483647) / 2147483647 }";

/// The address of the built page as a file.
pub fn page_file() -> String {
    format!("file://{}", root().join("target/web/index.html").display())
}

/// A browser with the screen of a small phone.
pub struct Tab {
    driver: Driver,
    /// Where its files go and come from, and where the terminal programs can be run on them.
    pub sandbox: Sandbox,
}

impl Tab {
    /// A new browser, with nothing loaded.
    pub fn blank() -> Self {
        let sandbox = Sandbox::default();
        let tab = Self {
            driver: Driver::start(&sandbox.path("")),
            sandbox,
        };
        tab.resize(360, 640).prepare(SEEDED_RANDOM);
        tab
    }

    /// The same, at the page's file.
    pub fn start() -> Self {
        let tab = Self::blank();
        tab.visit(&page_file());
        tab
    }

    /// WebKit at `address`. It has none of the methods that need Chromium's DevTools.
    pub fn in_webkit(address: &str) -> Self {
        let tab = Self {
            driver: Driver::start_webkit(),
            sandbox: Sandbox::default(),
        };
        tab.command("/window/rect", json!({ "width": 500, "height": 800 }));
        tab.visit(address).run(SEEDED_RANDOM, json!([]));
        tab
    }

    /// A command of the WebDriver protocol.
    #[track_caller]
    pub fn command(&self, path: &str, body: Value) -> Value {
        self.driver.post(path, body).expect("the browser obeys")
    }

    /// A command of Chromium's DevTools protocol.
    #[track_caller]
    pub fn devtools(&self, command: &str, parameters: Value) -> Value {
        self.command(
            "/goog/cdp/execute",
            json!({ "cmd": command, "params": parameters }),
        )
    }

    /// Gives it another screen.
    pub fn resize(&self, width: u32, height: u32) -> &Self {
        let metrics =
            json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false });
        self.devtools("Emulation.setDeviceMetricsOverride", metrics);
        self
    }

    /// Runs `script` before each page's own.
    pub fn prepare(&self, script: &str) -> &Self {
        self.devtools(
            "Page.addScriptToEvaluateOnNewDocument",
            json!({ "source": script }),
        );
        self
    }

    /// Loads the page from `address`.
    #[track_caller]
    pub fn visit(&self, address: &str) -> &Self {
        self.command("/url", json!({ "url": address }));
        self.until("document.querySelector('main')")
    }

    /// Loads it again.
    #[track_caller]
    pub fn reload(&self) -> &Self {
        self.command("/refresh", json!({}));
        self.until("document.querySelector('main')")
    }

    /// The browser's own Back button.
    pub fn back(&self) -> &Self {
        self.command("/back", json!({}));
        self
    }

    /// Opens this address in a second tab, and gives both, for [`Tab::switch`].
    pub fn duplicate(&self) -> [Value; 2] {
        let (first, address) = (self.driver.window(), self.string("location.href"));
        let second = self.command("/window/new", json!({ "type": "window" }))["handle"].take();
        self.switch(&second).visit(&address);
        [first, second]
    }

    /// Turns to another tab.
    pub fn switch(&self, handle: &Value) -> &Self {
        self.command("/window", json!({ "handle": handle }));
        self
    }

    /// The result of a function body, once any promise is kept.
    #[track_caller]
    pub fn run(&self, script: &str, arguments: Value) -> Value {
        self.command(
            "/execute/sync",
            json!({ "script": script, "args": arguments }),
        )
    }

    /// The value of an expression.
    #[track_caller]
    pub fn value(&self, expression: &str) -> Value {
        self.run(&format!("return {expression}"), json!([]))
    }

    /// The same, as text.
    #[track_caller]
    pub fn string(&self, expression: &str) -> String {
        self.value(expression).as_str().unwrap_or_default().into()
    }

    /// What is written on the screen.
    pub fn text(&self) -> String {
        self.string("document.body.innerText")
    }

    /// Tries until it gives something.
    #[track_caller]
    pub fn wait_for<T>(&self, what: &str, attempt: impl Fn() -> Option<T>) -> T {
        let start = Instant::now();
        loop {
            if let Some(found) = attempt() {
                return found;
            }
            assert!(start.elapsed() < PATIENCE, "no {what} in:\n{}", self.text());
            std::thread::sleep(Duration::from_millis(25));
        }
    }

    /// Waits until an expression is true.
    #[track_caller]
    pub fn until(&self, expression: &str) -> &Self {
        let script = format!("Promise.resolve({expression}).then(Boolean)");
        self.wait_for(expression, || (self.value(&script) == true).then_some(self))
    }

    /// Waits until `text` is on the screen.
    #[track_caller]
    pub fn sees(&self, text: &str) -> &Self {
        self.wait_for(text, || self.text().contains(text).then_some(self))
    }

    /// Whether a control whose name starts so can be used now.
    pub fn offers(&self, name: &str) -> bool {
        !self.run(CONTROL, json!([name])).is_null()
    }

    /// Waits for that control, scrolls it clear of any fixed button, and clicks on it as a mouse would.
    /// If the page takes that for half of a double tap, it waits as a person would, and clicks again.
    #[track_caller]
    pub fn tap(&self, name: &str) -> &Self {
        self.wait_for(name, || {
            let control = self.run(CONTROL, json!([name]));
            self.driver
                .post("/execute/sync", json!({ "script": AIM, "args": [control] }))
                .ok()?;
            self.act(&control, "click", json!({}))?;
            let is_taken = self.value("!window.lastClick?.defaultPrevented") == true;
            if !is_taken {
                std::thread::sleep(PAUSE);
            }
            is_taken.then_some(self)
        })
    }

    /// Taps that control, and then taps in the same place so many times more, whatever is there by then.
    /// The page's clock goes on by 150 ms for each, however slow the machine is.
    #[track_caller]
    pub fn drums(&self, name: &str, more: usize) -> &Self {
        let control = self.wait_for(name, || {
            Some(self.run(CONTROL, json!([name]))).filter(|it| !it.is_null())
        });
        self.run(AIM, json!([control]));
        std::thread::sleep(2 * PAUSE);
        self.run(DRUM, json!([control, more]));
        self
    }

    /// Types into the first visible field that `selector` finds, in place of what it holds.
    #[track_caller]
    pub fn types(&self, selector: &str, text: &str) -> &Self {
        let script = "const field = [...document.querySelectorAll(arguments[0])].find(it => it.checkVisibility()); \
                      field?.focus(); if (field?.type != 'file') field?.select?.(); return field";
        self.wait_for(selector, || {
            self.act(
                &self.run(script, json!([selector])),
                "value",
                json!({ "text": text }),
            )
        })
    }

    /// Pastes into the field that `selector` finds, in place of what it holds.
    #[track_caller]
    pub fn pastes(&self, selector: &str, text: &str) -> &Self {
        self.types(selector, "")
            .devtools("Input.insertText", json!({ "text": text }));
        self
    }

    /// Presses keys, wherever the focus is.
    pub fn presses(&self, keys: &str) -> &Self {
        let strokes = keys
            .chars()
            .flat_map(|key| ["keyDown", "keyUp"].map(|kind| json!({ "type": kind, "value": key })));
        let keyboard = json!({ "type": "key", "id": "keys", "actions": Vec::from_iter(strokes) });
        self.command("/actions", json!({ "actions": [keyboard] }));
        self
    }

    /// Chooses a file with this name and these bytes in the screen's file input.
    #[track_caller]
    pub fn uploads(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Self {
        self.sandbox.write(name, bytes);
        self.types("[type=file]", &self.sandbox.path(name).to_string_lossy())
    }

    /// Waits for a download whose name starts so, and takes its text.
    #[track_caller]
    pub fn downloaded(&self, start: &str) -> String {
        self.wait_for(start, || {
            let file = self
                .sandbox
                .path("")
                .read_dir()
                .ok()?
                .flatten()
                .find(|file| {
                    let name = file.file_name().to_string_lossy().into_owned();
                    name.starts_with(start) && !name.ends_with("download")
                })?;
            let text = std::fs::read_to_string(file.path())
                .ok()
                .filter(|text| !text.is_empty())?;
            std::fs::remove_file(file.path()).ok().map(|()| text)
        })
    }

    /// Opens a log through the list of saved games.
    #[track_caller]
    pub fn opens(&self, log: impl AsRef<[u8]>) -> &Self {
        self.value("location.hash = '#/games'");
        self.sees("Open a game or a backup")
            .uploads("game.txt", log)
            .until("document.querySelector('.board')")
    }

    /// The stored log of the game on the screen.
    pub fn log(&self) -> String {
        self.string("localStorage['pig.game.' + location.hash.split('/')[2]]")
    }

    fn act(&self, element: &Value, action: &str, body: Value) -> Option<&Self> {
        let id = element.as_object()?.values().next()?.as_str()?;
        self.driver
            .post(&format!("/element/{id}/{action}"), body)
            .ok()
            .map(|_| self)
    }
}
