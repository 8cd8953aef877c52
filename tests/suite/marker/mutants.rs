//! A small sample of what `cargo xtask mutants` measures.

use pig_tests::mutants::Solution;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rayon::prelude::*;

#[test]
fn a_seeded_sample_of_mutants_is_caught_or_doubted_at_the_right_line_needs_python() {
    let of_solution = |solution: Solution| {
        let (original, mut changes) = (solution.replay(&solution.source), solution.changes());
        changes.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(1));
        let mutants = (changes.into_iter()).filter_map(|change| solution.mutant(change, &original));
        let faults = mutants.filter(|mutant| mutant.harmless.is_none()).take(2);
        Vec::from_iter(faults.map(|mutant| {
            let report = solution.mark(&mutant.change.source, "--timeout 600");
            let change = format!(
                "{}:{} {}",
                solution.name, mutant.change.line, mutant.change.what
            );
            assert_ne!(report["verdict"], "ok", "{change}");
            (
                change,
                report["verdict"] != "unchecked",
                mutant.is_found_by(&report),
            )
        }))
    };
    let results: Vec<_> = Solution::all()
        .into_par_iter()
        .flat_map_iter(of_solution)
        .collect();
    let accused = results
        .iter()
        .filter(|(_, is_accused, _)| *is_accused)
        .count();
    let found = results.iter().filter(|(.., is_found)| *is_found).count();
    assert!(
        results.len() == 16 && accused >= 10 && found >= 13,
        "{results:#?}"
    );
}
