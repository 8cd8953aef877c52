//! Serves the page's files, and nothing else, to this machine or to its network.

use std::fs::File;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::Path;

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use tiny_http::{Header, Response, Server};

use crate::Done;
use crate::bundle::FILES;

/// A browser keeps saved games by port, so the page comes back to the same one if it can.
const USUAL_PORT: u16 = 8616;

pub(crate) fn serve(site: &Path, is_shared: bool) -> Done<()> {
    let host = host(is_shared)?;
    let listen = |port| Server::http(SocketAddr::new(host, port));
    let server = listen(USUAL_PORT).or_else(|_| listen(0))?;
    let address = format!("http://{}/", server.server_addr());
    if is_shared {
        for line in QrCode::new(&address)?.render::<Dense1x2>().build().lines() {
            // Black on white, whatever the terminal's own colours are.
            println!("\x1b[30;107m{line}\x1b[0m");
        }
        println!(
            "Anyone on this network can open the page. Use this address on this computer too."
        );
    }
    println!("Open {address} (Ctrl-C stops)");
    for request in server.incoming_requests() {
        let found = file_for(request.url()).and_then(|(name, kind)| {
            let kind = Header::from_bytes("Content-Type", kind).ok()?;
            Some(Response::from_file(File::open(site.join(name)).ok()?).with_header(kind))
        });
        // One slow phone must not hold up the class, and one that hangs up is no reason to stop.
        std::thread::spawn(move || match found {
            Some(response) => request.respond(response),
            None => request.respond(Response::empty(404)),
        });
    }
    Ok(())
}

fn host(is_shared: bool) -> Done<IpAddr> {
    if !is_shared {
        return Ok(Ipv4Addr::LOCALHOST.into());
    }
    let found = local_ip_address::local_ip();
    Ok(found.map_err(|error| format!("this computer seems to be on no network: {error}"))?)
}

/// The name and the media type of the file that `url` asks for.
fn file_for(url: &str) -> Option<(&'static str, &'static str)> {
    let wanted = match url.split('?').next()?.strip_prefix('/')? {
        "" => "index.html",
        name => name,
    };
    FILES.into_iter().find(|&(name, _)| name == wanted)
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_the_pages_files_are_served_and_only_to_this_machine_unless_it_is_shared() {
        let served = |url| super::file_for(url).map(|(name, _)| name);
        assert_eq!(served("/?from=class"), Some("index.html"));
        assert_eq!(served("/icon.png"), Some("icon.png"));
        for url in [
            "/../Cargo.toml",
            "/%2e%2e/web/icon.png",
            "//icon.png",
            "/notes.txt",
        ] {
            assert_eq!(served(url), None, "{url}");
        }
        assert!(super::host(false).unwrap().is_loopback());
    }
}
