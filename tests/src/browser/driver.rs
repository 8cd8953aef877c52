//! A headless Chromium, behind chromedriver's WebDriver protocol.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

const NEEDS: &str = "the browser's tests need Chromium or Chrome, and chromedriver, on the PATH";
const QUIET_FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync \
    --disable-background-networking --disable-component-update --disable-dev-shm-usage";

pub(super) struct Driver {
    process: Child,
    agent: ureq::Agent,
    address: String,
}

impl Driver {
    /// It has an empty profile, and downloads into `folder`.
    pub(super) fn start(folder: &Path) -> Self {
        let mut command = Command::new("chromedriver");
        let process = command
            .arg("--port=0")
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut process = process.expect(NEEDS);
        let mut lines = BufReader::new(process.stdout.take().expect("it is piped"))
            .lines()
            .map_while(Result::ok);
        let port = lines
            .find_map(|line| Some(line.split_once("successfully on port ")?.1.replace('.', "")));
        std::thread::spawn(move || lines.count());
        let config = ureq::Agent::config_builder()
            .http_status_as_error(false)
            .proxy(None);
        let mut driver = Self {
            process,
            agent: config.build().into(),
            address: format!("http://127.0.0.1:{}/session", port.expect(NEEDS)),
        };
        let mut flags = Vec::from_iter(QUIET_FLAGS.split(' '));
        // Chromium won't start as root with its sandbox.
        flags.extend(is_root(folder).then_some("--no-sandbox"));
        let mut options =
            json!({ "args": flags, "prefs": { "download.default_directory": folder } });
        if let Ok(chromium) = which::which("chromium") {
            options["binary"] = json!(chromium);
        }
        let wanted = json!({ "goog:chromeOptions": options, "unhandledPromptBehavior": "accept" });
        let session = driver.post("", json!({ "capabilities": { "alwaysMatch": wanted } }));
        driver.address += &format!(
            "/{}",
            session.expect(NEEDS)["sessionId"].as_str().expect(NEEDS)
        );
        driver
    }

    pub(super) fn post(&self, path: &str, body: Value) -> Result<Value, String> {
        let response = self
            .agent
            .post(format!("{}{path}", self.address))
            .send_json(body);
        let mut response = response.map_err(|error| error.to_string())?;
        let mut reply: Value = response
            .body_mut()
            .read_json()
            .map_err(|error| error.to_string())?;
        if response.status().is_success() {
            Ok(reply["value"].take())
        } else {
            Err(reply["value"]["message"].to_string())
        }
    }

    /// The tab that commands go to.
    pub(super) fn window(&self) -> Value {
        let response = self.agent.get(format!("{}/window", self.address)).call();
        let reply = response.and_then(|mut response| response.body_mut().read_json::<Value>());
        reply.expect("the browser has a tab")["value"].take()
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        let _ = self.agent.delete(&self.address).call();
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// By who owns a folder that this process made.
#[cfg(unix)]
fn is_root(folder: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    folder.metadata().is_ok_and(|metadata| metadata.uid() == 0)
}

#[cfg(not(unix))]
fn is_root(_: &Path) -> bool {
    false
}
