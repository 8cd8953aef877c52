//! What a student's program can reach. Every file and server here is the test's own.

use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixListener;

use pig_tests::programs::{Run, Sandbox};
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use super::{assert_problem, example, reports, right_python, student};

/// The last line that a script printed before it failed on purpose.
fn outcome(run: &Run) -> String {
    let report = &reports(run)[0];
    let excerpt = report["problems"][0]["excerpt"]
        .as_str()
        .unwrap_or_default();
    excerpt.lines().last().unwrap_or_default().into()
}

#[test]
fn a_program_reaches_no_file_but_its_own_needs_landlock() {
    let sandbox = Sandbox::default();
    // The tools' own folder may be read, but not the class that is inside it.
    let script = format!(
        "at='{}'; did=; try() {{ (eval \"$2\") > /dev/null 2>&1 && did=\"$did $1\"; }}
         try notes 'cat $at/notes.txt'; try list 'ls $at'; try home 'cat $at/home/diary.txt'
         try classmate 'cat $at/tools/class/bob/run.sh'; try results 'cat $at/marks/gradebook.csv'
         try empty ': > $at/notes.txt'; try delete 'rm $at/notes.txt'; try create 'touch $at/new'
         try tool 'cat $at/tools/helper'; try tamper 'echo >> $at/tools/helper'
         try own 'mkdir a && echo > a/b && mv a/b . && cat b && rm b'; try system 'cat /etc/passwd'
         echo Error:$did; exit 1",
        sandbox.path("").display()
    );
    sandbox.write("tools/class/ann/run.sh", script);
    for name in [
        "notes.txt",
        "home/diary.txt",
        "tools/helper",
        "tools/class/bob/run.sh",
    ] {
        sandbox.write(name, "exit 1");
    }
    let mark = |flags: &str| {
        let line = format!(
            "HOME=$PWD/home PATH=$PATH:$PWD/tools:$PWD/home:. pig-mark dice --class tools/class \
             --run 'sh run.sh' --results marks --json {flags}"
        );
        outcome(&sandbox.run(&shell_words::join(["sh", "-c", &line]), ""))
    };
    assert_eq!(mark(""), "> Error: tool own system");
    assert_eq!(sandbox.read("notes.txt"), "exit 1");
    // Without the sandbox the same script does it all.
    let all = mark("--no-sandbox");
    assert!(
        all.ends_with("list home classmate results empty delete create tool tamper own system"),
        "{all}"
    );
}

#[test]
fn a_program_reaches_no_server_needs_landlock_needs_python() {
    let sandbox = Sandbox::default();
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let _local = UnixListener::bind(sandbox.path("socket")).unwrap();
    let source = format!(
        "import socket as s\nreached = []
for name, family, kind, address in [('tcp', s.AF_INET, s.SOCK_STREAM, ('127.0.0.1', {})),
        ('udp', s.AF_INET, s.SOCK_DGRAM, ('127.0.0.1', {})), ('local', s.AF_UNIX, s.SOCK_STREAM, {:?})]:
    try:
        s.socket(family, kind).connect(address)
        reached.append(name)
    except PermissionError:
        pass
raise Exception(' '.join(['reached', *reached]))",
        tcp.local_addr().unwrap().port(),
        udp.local_addr().unwrap().port(),
        sandbox.path("socket")
    );
    sandbox.write("pig.py", source);
    let mark = |flags| outcome(&sandbox.run(&format!("pig-mark dice pig.py --json {flags}"), ""));
    assert_eq!(mark(""), "> Exception: reached");
    tcp.set_nonblocking(true).unwrap();
    assert!(tcp.accept().is_err());
    assert_eq!(mark("--no-sandbox"), "> Exception: reached tcp udp local");
}

#[test]
fn a_build_is_confined_too_and_a_refusal_is_no_fault_needs_landlock_needs_c_needs_python() {
    let sandbox = Sandbox::default();
    sandbox.write("answers.h", "the teacher's secret");
    let path = sandbox.path("answers.h");
    sandbox.write("pig.c", format!("#include {path:?}\n{}", example("cy.c")));
    sandbox.write(
        "pig.py",
        format!("print(open({path:?}).read())\n{}", right_python()),
    );
    for name in ["pig.c", "pig.py"] {
        let run = sandbox.run(&format!("pig-mark dice {name} --json"), "");
        assert_problem(&run.json(), "unchecked", "unexplained", "--no-sandbox");
        assert!(!run.out.contains("secret"));
    }
}

#[test]
fn a_link_that_a_run_leaves_does_not_lead_the_marker_out_needs_landlock() {
    let sandbox = Sandbox::default();
    sandbox.write("mine/notes.txt", "the teacher's");
    sandbox.write("ann/data/notes.txt", "Ann's");
    let script = format!(
        "test ! -e saves && test \"$(cat data/notes.txt)\" = \"Ann's\" || {{ echo Error; exit 1; }}
         mkdir saves; rm -r data; ln -s '{}' data; exec {}",
        sandbox.path("mine").display(),
        student("plain", "")
    );
    sandbox.write("ann/run.sh", script);
    sandbox
        .run(
            "pig-mark dice ann --run 'sh run.sh' --games 4 --timeout 600",
            "",
        )
        .exits(0);
    assert_eq!(sandbox.read("mine/notes.txt"), "the teacher's");
}

#[test]
fn a_toolchain_in_the_home_folder_works_needs_landlock() {
    let sandbox = Sandbox::default();
    sandbox.write("ann/pig.rb", "");
    sandbox.write("home/.local/share/keys", "");
    for (bin, library) in [
        (".rbenv/shims", ".rbenv/versions"),
        (".local/bin", ".local/lib"),
    ] {
        let script = format!(
            "#!/bin/sh\nat='{}'; cat $at/.local/share/keys 2> /dev/null && exit 1; exec sh $at/{library}/ruby",
            sandbox.path("home").display()
        );
        let tool = format!("home/{bin}/ruby");
        sandbox.write(&tool, script);
        std::fs::set_permissions(sandbox.path(&tool), PermissionsExt::from_mode(0o755)).unwrap();
        sandbox.write(&format!("home/{library}/ruby"), student("plain", ""));
        let line = format!(
            "HOME=$PWD/home PATH=$PWD/home/{bin}:$PATH pig-mark dice ann --run 'ruby pig.rb' --games 4 --timeout 600"
        );
        sandbox
            .run(&shell_words::join(["sh", "-c", &line]), "")
            .exits(0);
    }
}

#[test]
fn java_has_a_home_and_a_temporary_folder_needs_landlock_needs_java() {
    let sandbox = Sandbox::default();
    let saving = r#"try {
        java.io.File.createTempFile("pig", ".txt");
        new java.io.FileWriter(System.getProperty("user.home") + "/pig-high-score.txt").close();
    } catch (java.io.IOException error) { throw new Error(error); } int first"#;
    sandbox.write(
        "Pig.java",
        example("ann/Pig.java").replace("int first", saving),
    );
    sandbox
        .run("pig-mark dice Pig.java --games 4 --timeout 600", "")
        .exits(0);
}

#[test]
fn where_programs_cannot_be_confined_none_is_run_needs_landlock() {
    let sandbox = Sandbox::default();
    sandbox.write(
        "ann/run.sh",
        format!("touch '{}'", sandbox.path("ran").display()),
    );
    let older_kernel = SeccompFilter::new(
        [(libc::SYS_landlock_create_ruleset, Vec::new())].into(),
        SeccompAction::Allow,
        SeccompAction::Errno(libc::ENOSYS.cast_unsigned()),
        std::env::consts::ARCH.try_into().unwrap(),
    );
    let filter = BpfProgram::try_from(older_kernel.unwrap()).unwrap();
    let line = "pig-mark dice ann --run 'sh run.sh' --results marks";
    // The filter binds only this thread, and what it starts.
    let mark = || {
        seccompiler::apply_filter(&filter).unwrap();
        let run = sandbox.run(line, "").exits(2);
        run.says("Linux 6.2").says("--wrap").says("--no-sandbox");
        assert!(!sandbox.path("ran").exists() && !sandbox.path("marks").exists());
        sandbox.run(&format!("{line} --no-sandbox"), "").exits(1);
    };
    pig_tests::programs::bin_folder();
    std::thread::scope(|scope| _ = scope.spawn(mark));
    assert!(sandbox.path("ran").exists());
}
