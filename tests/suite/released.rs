//! What a release saved or printed reads the same in every later one.

use pig_tests::programs::{Sandbox, root};

#[test]
fn every_saved_file_still_opens_whole() {
    let folder = root().join("tests/fixtures/v1");
    let results = std::fs::read_to_string(folder.join("results.txt")).unwrap();
    for line in results.lines().filter(|line| !line.starts_with('#')) {
        let (name, expected) = line.split_once(' ').unwrap();
        let sandbox = Sandbox::default();
        sandbox.write(name, std::fs::read(folder.join(name)).unwrap());
        let game = sandbox
            .run(&format!("pig-replay {name} --json"), "")
            .exits(0)
            .json();
        let keys = [
            "rules",
            "throws_checked",
            "figures_checked",
            "players",
            "winners",
        ];
        assert_eq!(keys.map(|key| game[key].to_string()).join(" "), expected);
        if name.ends_with(".log") && !name.contains("scripted") {
            let resumed = sandbox.run(&format!("pig-cli resume {name}"), "q").exits(0);
            assert_eq!(
                resumed.out,
                sandbox.run(&format!("pig-replay {name}"), "").out
            );
        }
    }
    assert_eq!(
        results.lines().count(),
        std::fs::read_dir(folder).unwrap().count()
    );
}
