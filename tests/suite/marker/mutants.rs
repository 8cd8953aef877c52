//! A small sample of what `cargo xtask mutants` measures.

use pig_tests::mutants::Solution;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

#[test]
fn a_seeded_sample_of_mutants_is_caught_needs_python() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let (mut tried, mut missed) = (0, Vec::new());
    for solution in Solution::all() {
        let (original, mut changes) = (solution.replay(&solution.source), solution.changes());
        changes.shuffle(&mut random);
        let mutants = (changes.into_iter()).filter_map(|change| solution.mutant(change, &original));
        for mutant in mutants.filter(|mutant| mutant.harmless.is_none()).take(2) {
            let report = solution.mark(&mutant.change.source, "--timeout 600");
            let change = (&solution.name, mutant.change.line, &mutant.change.what);
            assert_ne!(report["verdict"], "ok", "{change:?}");
            tried += 1;
            if !mutant.is_found_by(&report) {
                missed.push(format!("{change:?}: {}", report["problems"][0]["message"]));
            }
        }
    }
    assert!(tried == 16 && missed.len() <= 3, "of {tried}: {missed:#?}");
}
