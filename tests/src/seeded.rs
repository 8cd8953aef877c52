//! Gives an example program the same dice at every marking, and other dice in each of its runs.
//!
//! `pig-mark` tells each run how far ahead its clock is, in the file that `PIG_MARK_CLOCK` names. That
//! number follows from the run's place in the marking alone, so it serves as the seed.

/// The second part stops the real clock, for a program that seeds itself from the time.
const PYTHON: &str = "import os, random, sys; random.seed(open(os.environ['PIG_MARK_CLOCK']).read()); \
    vars(sys.modules.get('sitecustomize', os))['real_time'] = lambda: 0.0";
const JAVA: &str = "((java.util.function.LongSupplier) () -> { try { \
    return new java.util.Scanner(new java.io.File(System.getenv(\"PIG_MARK_CLOCK\"))).nextLong(); \
    } catch (java.io.IOException cause) { throw new Error(cause); } }).getAsLong()";
/// The marker's `time` adds its seconds to what this says.
const STOPPED_C_CLOCK: &str = "#include <sys/time.h>\n\
    int gettimeofday(struct timeval *now, void *zone) { now->tv_sec = now->tv_usec = 0; return 0; }\n";

/// It gains a first line.
pub fn python(source: &str) -> String {
    format!("{PYTHON}\n{source}")
}

/// It must throw with a `new Random()`.
pub fn java(source: &str) -> String {
    replaced(source, "new Random()", &format!("new Random({JAVA})"))
}

/// It must seed from its process id. The result is C and C++ alike.
pub fn c(source: &str) -> String {
    let source = replaced(source, "srand(getpid())", "srand(time(0))");
    replaced(&source, "<unistd.h>", "<time.h>") + STOPPED_C_CLOCK
}

/// The `--run` flag for `pig-cli` with these arguments.
pub fn pig_cli(arguments: &str) -> String {
    format!("--run \"sh -c 'exec pig-cli {arguments} --seed \\$(cat \\$PIG_MARK_CLOCK)'\"")
}

fn replaced(source: &str, old: &str, new: &str) -> String {
    assert!(source.contains(old), "the program has no {old}");
    source.replace(old, new)
}
