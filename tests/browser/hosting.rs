//! The page on a static host.

use pig_tests::browser::{Host, Tab};
use serde_json::json;

use crate::{SEEDED, play_out, replayed};

const IS_KEPT: &str = "navigator.serviceWorker.controller";

#[test]
fn under_a_sub_path_it_can_be_installed_and_plays_with_the_network_off() {
    let (host, tab) = (Host::default(), Tab::blank());
    tab.visit(&host.address()).until(IS_KEPT);
    let errors = tab.devtools("Page.getInstallabilityErrors", json!({}));
    assert_eq!(errors["installabilityErrors"], json!([]));
    assert!(
        host.requests()
            .iter()
            .all(|path| path.starts_with("/games/pig/")),
        "{:?}",
        host.requests()
    );

    drop(host);
    tab.devtools("Network.enable", json!({}));
    let offline =
        json!({ "offline": true, "latency": 0, "downloadThroughput": -1, "uploadThroughput": -1 });
    tab.devtools("Network.emulateNetworkConditions", offline);
    tab.devtools("Network.clearBrowserCache", json!({}));
    tab.reload()
        .tap("Play the computer")
        .tap("Perfect")
        .types("[name=goal]", "10")
        .tap("Start");
    play_out(&tab, 10);
    assert_eq!(replayed(&tab, "")["finished"], true);
}

#[test]
fn a_new_version_replaces_the_old_and_keeps_the_games() {
    let (host, tab) = (Host::default(), Tab::blank());
    tab.visit(&host.address())
        .until(IS_KEPT)
        .opens(SEEDED)
        .tap("Roll")
        .sees("2 at risk");
    host.edit("index.html", "<title>Pig", "<title>New Pig");
    host.edit("offline.js", "CACHE = `${OURS}", "CACHE = `${OURS}new");
    tab.reload()
        .until("caches.keys().then(names => names.length == 1 && names[0].includes('new'))");
    tab.reload().sees("2 at risk");
    assert_eq!(tab.string("document.title"), "New Pig");
}

#[test]
fn over_plain_http_a_game_is_played_with_sound_though_the_browser_withholds_its_extras() {
    let (host, tab) = (Host::default(), Tab::blank());
    tab.visit(&host.school_address())
        .until("!navigator.wakeLock && !navigator.serviceWorker && !navigator.storage");
    tab.tap("Play the computer")
        .tap("Perfect")
        .types("[name=goal]", "10")
        .tap("Start");
    tab.tap("Options").tap("Sound").back();
    play_out(&tab, 10);
    assert_eq!(
        tab.string("document.getElementById('cause').textContent"),
        ""
    );
}
