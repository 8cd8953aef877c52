//! A headless Chromium, or WebKit on a virtual screen, behind the WebDriver protocol.

use std::io::{BufRead, BufReader};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

const NEEDS: &str = "the browser's tests need Chromium or Chrome, and chromedriver, on the PATH";
const QUIET_FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync \
    --disable-background-networking --disable-component-update --disable-dev-shm-usage";

pub(super) struct Driver {
    processes: Vec<Child>,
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
        let mut driver = Self::at(vec![process], &port.expect(NEEDS));
        let mut flags = Vec::from_iter(QUIET_FLAGS.split(' '));
        flags.extend([
            "--host-resolver-rules=MAP school.test 127.0.0.1",
            "--no-proxy-server",
        ]);
        // Chromium won't start as root with its sandbox.
        flags.extend(is_root(folder).then_some("--no-sandbox"));
        let mut options =
            json!({ "args": flags, "prefs": { "download.default_directory": folder } });
        if let Ok(chromium) = which::which("chromium") {
            options["binary"] = json!(chromium);
        }
        driver.begin(json!({ "goog:chromeOptions": options }));
        driver
    }

    /// WebKitGTK, whose engine is Safari's, with an empty profile. It needs `WebKitWebDriver` and `Xvfb`.
    pub(super) fn start_webkit() -> Self {
        let spawn = |command: &mut Command| {
            let command = command.stdout(Stdio::piped()).stderr(Stdio::null());
            command
                .spawn()
                .expect("WebKitWebDriver and Xvfb are on the PATH")
        };
        let mut screen = spawn(Command::new("Xvfb").args(["-displayfd", "1", "-nolisten", "tcp"]));
        let display = BufReader::new(screen.stdout.take().expect("it is piped"))
            .lines()
            .next();
        let display = display
            .and_then(Result::ok)
            .expect("Xvfb names its display");
        let free = TcpListener::bind("127.0.0.1:0").and_then(|it| it.local_addr());
        let address = free.expect("a port is free");
        let mut command = Command::new("WebKitWebDriver");
        let process = spawn(
            (command.arg(format!("--port={}", address.port())))
                .env("DISPLAY", format!(":{display}")),
        );
        let mut driver = Self::at(vec![process, screen], &address.port().to_string());
        while TcpStream::connect(address).is_err()
            && matches!(driver.processes[0].try_wait(), Ok(None))
        {
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        driver.begin(json!({}));
        driver
    }

    fn at(processes: Vec<Child>, port: &str) -> Self {
        let config = ureq::Agent::config_builder().http_status_as_error(false);
        Self {
            processes,
            agent: config.proxy(None).build().into(),
            address: format!("http://127.0.0.1:{port}/session"),
        }
    }

    fn begin(&mut self, wanted: Value) {
        let session = self.post("", json!({ "capabilities": { "alwaysMatch": wanted } }));
        let session = session.expect("the browser starts");
        self.address += &format!("/{}", session["sessionId"].as_str().expect("it has an id"));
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
        for process in &mut self.processes {
            let _ = process.kill().and_then(|()| process.wait());
        }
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
