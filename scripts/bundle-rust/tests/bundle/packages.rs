//! Packages as cargo builds them.

use std::process::Command;

use hdu_bundle_rust::{Bundle, bundle_package};
use tempfile::TempDir;

use crate::support::{Program, folder_with};

fn manifest(name: &str, edition: u16, rest: &str) -> String {
    format!("[package]\nname = '{name}'\nversion = '0.1.0'\nedition = '{edition}'\n{rest}")
}

fn bundled(folder: &TempDir) -> Result<Bundle, String> {
    let manifest = folder.path().join("work space/app/Cargo.toml");
    bundle_package(&manifest, "app", 2021).map_err(|error| format!("{error:#}"))
}

fn alone(edition: u16, rest: &str, main: &str) -> Result<Bundle, String> {
    bundled(&folder_with(&[
        (
            "work space/app/Cargo.toml",
            &manifest("app", edition, &format!("{rest}\n[workspace]")),
        ),
        ("work space/app/src/main.rs", main),
    ]))
}

#[test]
fn features_and_names_are_those_of_the_native_build() {
    let app = "[features]\ndefault = ['own']\nown = ['dep:optional', 'renamed/asked']\nunused = []
        [dependencies]
        renamed = { package = 'far-lib', path = '../../far', default-features = false }
        optional = { package = 'near', path = '../near', optional = true }
        [target.'cfg(any(unix, windows))'.dependencies]
        renamed = { package = 'far-lib', path = '../../far', default-features = false, features = ['here'] }
        [target.'cfg(target_os = \"none\")'.dependencies]
        renamed = { package = 'far-lib', path = '../../far', features = ['elsewhere'] }
        [dev-dependencies]
        renamed = { package = 'far-lib', path = '../../far', features = ['tested'] }";
    let far = "[features]\ndefault = ['usual']\nusual = []\nasked = ['implied']\nimplied = []
        here = []\nelsewhere = []\ntested = []\nneighbour = []\n[workspace]";
    let names = [
        "usual",
        "asked",
        "implied",
        "here",
        "elsewhere",
        "tested",
        "neighbour",
    ];
    let tests = names.map(|name| format!("u8::from(cfg!(feature = \"{name}\"))"));
    let library = format!(
        "pub fn all() -> [u8; 7] {{ [{}] }}
        #[cfg_attr(feature = \"asked\", derive(Debug))] pub struct Shown;
        #[macro_export] macro_rules! callers {{ () => {{ cfg!(feature = \"own\") }} }}",
        tests.join(", ")
    );
    let main = r#"mod inner { pub fn f() -> [u8; 7] { renamed::all() } }
        mod util { pub const N: u8 = 2; }
        fn main() {
            debug_assert!({ print!("checked "); true });
            print!("{:?} {:?} {} ", inner::f(), renamed::Shown, renamed::callers!());
            print!("{} {} {} {}", cfg!(feature = "unused"), optional::n(), util::N, cfg!(debug_assertions));
        }"#;
    let near = "[features]\ndefault = ['big']\nbig = []\n[dependencies]\nutil.path = '../util'";
    let neighbour = "[dependencies]\nfar-lib = { path = '../../far', features = ['neighbour'] }";
    let folder = folder_with(&[
        (
            "work space/Cargo.toml",
            "[workspace]\nresolver = '3'\nmembers = ['app', 'other']\n[profile.release]\ndebug-assertions = true",
        ),
        ("work space/app/Cargo.toml", &manifest("app", 2021, app)),
        ("work space/app/src/main.rs", main),
        (
            "work space/other/Cargo.toml",
            &manifest("other", 2021, neighbour),
        ),
        ("work space/other/src/lib.rs", ""),
        ("work space/near/Cargo.toml", &manifest("near", 2024, near)),
        (
            "work space/near/build.rs",
            r#"fn main() { println!("cargo::rustc-cfg=built") }"#,
        ),
        (
            "work space/near/src/lib.rs",
            r#"pub fn n() -> u8 { if cfg!(all(feature = "big", built)) { util::m::n() } else { 0 } }"#,
        ),
        ("work space/util/Cargo.toml", &manifest("util", 2015, "")),
        (
            "work space/util/src/lib.rs",
            "mod k { pub const N: u8 = 9; } pub mod m { mod k { pub const N: u8 = 0; } use k::N; pub fn n() -> u8 { N } }",
        ),
        ("far/Cargo.toml", &manifest("far-lib", 2018, far)),
        ("far/src/lib.rs", &library),
    ]);
    let expected = "checked [0, 1, 1, 1, 0, 0, 0] Shown true false 9 2 true";
    let mut native = Command::new(env!("CARGO"));
    native.args(["run", "--release", "-p", "app"]);
    let native = native
        .current_dir(folder.path().join("work space"))
        .output()
        .unwrap();
    assert_eq!(
        String::from_utf8_lossy(&native.stdout),
        expected,
        "{native:?}"
    );
    let bundle = bundled(&folder).unwrap();
    assert_eq!(Program::build(&bundle.code).run(""), (0, expected.into()));
}

#[test]
fn what_a_file_cannot_carry_is_named() {
    let borrows = "fn main() { let cell = std::cell::RefCell::new(None::<u8>);
        if let Some(n) = *cell.borrow() { print!(\"{n}\") } else { *cell.borrow_mut() = Some(1) }; }";
    let error = alone(2024, "", borrows).unwrap_err();
    assert!(
        error.contains("edition 2024") && error.contains("if let Some(n)"),
        "{error}"
    );

    let drops = "struct A; impl Drop for A { fn drop(&mut self) {} } fn main() { A; }";
    assert!(alone(2018, "", drops).unwrap_err().contains("edition 2018"));

    let checked = alone(
        2024,
        "[profile.release]\noverflow-checks = true",
        "fn main() {}",
    );
    assert!(checked.unwrap_err().contains("`overflow-checks`"));
}

#[test]
fn what_the_stand_in_lacks_is_named_even_where_std_has_the_name() {
    let folder = folder_with(&[(
        "work space/app/Cargo.toml",
        &manifest(
            "app",
            2021,
            "[dependencies]\nitertools = '0.16'\n[workspace]",
        ),
    )]);
    let root = folder.path().join("work space/app");
    std::fs::copy(
        crate::support::workspace().join("Cargo.lock"),
        root.join("Cargo.lock"),
    )
    .unwrap();
    std::fs::create_dir(root.join("src")).unwrap();
    let with = |code: &str| {
        let main =
            format!("use itertools::Itertools; fn main() {{ (0..1).collect_vec(); {code}; }}");
        std::fs::write(root.join("src/main.rs"), main).unwrap();
        bundled(&folder)
    };
    with("[1].chunks(2); (0..3).contains(&1)").unwrap();
    for (code, named) in [
        ("(0..4).chunks(2)", "Itertools::chunks`"),
        // Without the crate's method this would compile, and leave the range as it was.
        (
            "let r = &mut (0..3); r.contains(&1)",
            "Itertools::contains`",
        ),
        ("(0..4).tuples::<(_, _)>().into_buffer()", "`into_buffer`"),
    ] {
        let error = with(code).unwrap_err();
        assert!(
            error.contains(named) && error.contains("stand-in"),
            "{error}"
        );
    }
}
