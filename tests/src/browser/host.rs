//! A static host on the loopback, with the page under a sub-path.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use tiny_http::{Header, Response, Server};

use crate::programs::root;

const FOLDER: &str = "/games/pig/";

/// It stops when it is dropped.
pub struct Host {
    server: Arc<Server>,
    site: Arc<Mutex<Site>>,
}

#[derive(Default)]
struct Site {
    files: BTreeMap<String, Vec<u8>>,
    requests: Vec<String>,
}

impl Default for Host {
    fn default() -> Self {
        let mut site = Site::default();
        for file in root()
            .join("target/web")
            .read_dir()
            .expect("the page is built")
            .flatten()
        {
            let bytes = std::fs::read(file.path()).expect("the file can be read");
            site.files
                .insert(file.file_name().to_string_lossy().into(), bytes);
        }
        let server = Arc::new(Server::http("127.0.0.1:0").expect("a port is free"));
        let host = Self {
            server: Arc::clone(&server),
            site: Arc::new(Mutex::new(site)),
        };
        let site = Arc::clone(&host.site);
        std::thread::spawn(move || {
            for request in server.incoming_requests() {
                let response = site.lock().expect("nothing panicked").answer(request.url());
                let _ = request.respond(response);
            }
        });
        host
    }
}

impl Site {
    fn answer(&mut self, path: &str) -> Response<std::io::Cursor<Vec<u8>>> {
        self.requests.push(path.into());
        let name = path
            .strip_prefix(FOLDER)
            .map(|name| if name.is_empty() { "index.html" } else { name });
        let Some((name, bytes)) = name.and_then(|name| self.files.get_key_value(name)) else {
            return Response::from_data([]).with_status_code(404);
        };
        let kind = match name.rsplit('.').next() {
            Some("html") => "text/html",
            Some("js") => "text/javascript",
            Some("png") => "image/png",
            _ => "application/json",
        };
        let kind = Header::from_bytes("Content-Type", kind).expect("it is ASCII");
        Response::from_data(bytes.clone()).with_header(kind)
    }
}

impl Host {
    /// The page's address.
    pub fn address(&self) -> String {
        format!("http://{}{FOLDER}", self.server.server_addr())
    }

    /// The same under a name that browsers don't trust as they do the loopback's, so that it is plain HTTP.
    pub fn school_address(&self) -> String {
        self.address().replace("127.0.0.1", "school.test")
    }

    /// Every path that has been asked for.
    pub fn requests(&self) -> Vec<String> {
        self.site.lock().expect("nothing panicked").requests.clone()
    }

    /// Changes a file, as a new version would.
    pub fn edit(&self, name: &str, old: &str, new: &str) {
        let mut site = self.site.lock().expect("nothing panicked");
        let text = String::from_utf8_lossy(&site.files[name]).into_owned();
        assert!(text.contains(old), "{name} has no {old}");
        site.files
            .insert(name.into(), text.replacen(old, new, 1).into());
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.site.lock().expect("nothing panicked").files.clear();
        self.server.unblock();
    }
}
