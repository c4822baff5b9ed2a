use std::fs;

use crate::support::{bundle, bundled, workspace};

#[test]
fn course_problems_start_with_their_solution_and_fit_in_16_kb() {
    let common = workspace().join("common/src/lib.rs");
    let mut course_problems = 0;
    for problem in fs::read_dir(workspace().join("problems")).unwrap() {
        let problem = problem.unwrap().path();
        let manifest = fs::read_to_string(problem.join("Cargo.toml")).unwrap_or_default();
        if !manifest.contains("\ncourse = ") {
            continue;
        }
        let main = problem.join("src/main.rs");
        let file = bundle(main.clone(), common.clone()).unwrap();
        assert!(
            file.starts_with(&fs::read_to_string(&main).unwrap().replace('\r', "")),
            "{file}"
        );
        assert!(
            file.len() < 15_900,
            "{main:?} leaves no room for a heading: {} bytes",
            file.len()
        );
        course_problems += 1;
    }
    assert_eq!(course_problems, 12);
}

#[test]
fn items_that_no_name_can_mean_add_no_byte() {
    let main = "use common::table::Table;\n// Kept.\nfn main() { Table::new().grundy(); }";
    let table = |imports: &str, methods: &str| {
        format!(
            "use crate::{{zero{imports}}};\n\n/// Dropped.\npub struct Table;\n\nimpl Table {{\n\
            pub fn new() -> Self {{ Self }}\n{methods}\npub fn grundy(&self) -> u64 {{ zero() }}\n}}\n"
        )
    };
    let root = "pub mod table;\npub fn zero() -> u64 { [0; 0].len() as u64 }\n";
    let before = bundled(&[
        ("main.rs", main),
        ("common/lib.rs", root),
        ("common/table.rs", &table("", "")),
    ])
    .unwrap();
    assert!(before.contains("// Kept.") && !before.contains("Dropped"));

    let nimber = "use crate::table::Table;
        pub struct Nimber;
        static CACHE: u8 = 0;
        thread_local! { static MORE: u8 = 0; }
        pub fn zero() {}
        pub trait Game { fn moves(&self) -> u64; }
        impl Game for Table { fn moves(&self) -> u64 { 1 } }
        impl Nimber { pub fn new() -> Self { Self } pub fn grundy(&self) {} }
        impl std::ops::Add<Nimber> for Table { type Output = (); fn add(self, _: Nimber) {} }
        pub mod nested { pub fn grundy() {} }";
    let after = bundled(&[
        ("main.rs", main),
        (
            "common/lib.rs",
            &format!("pub mod nimber;\npub use nimber::{{nested::*, Game, Nimber}};\n{root}"),
        ),
        ("common/nimber.rs", nimber),
        (
            "common/table.rs",
            &table(
                ", Nimber",
                "\n// Why.\npub fn period(&self) -> Nimber { Nimber }\n\npub fn other() {}\n",
            ),
        ),
    ]);
    assert_eq!(after.unwrap(), before);
}

#[test]
fn stand_ins_are_pruned_too() {
    let main = "use itertools::Itertools;\nfn main() { (0..3).sorted(); }";
    let file = bundled(&[("main.rs", main)]).unwrap();
    assert!(file.contains("fn sorted("));
    for absent in ["sorted_by", "HashMap", "proconio", "common", "iproduct"] {
        assert!(!file.contains(absent), "{file}");
    }
}
