//! Tests of the whole product, a module per topic.

mod figures;
mod solver;
