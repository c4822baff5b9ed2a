//! A problem, as the `[package.metadata.hdu]` of its manifest describes it.

use std::num::NonZeroU32;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use cargo_metadata::{Package, PackageId};
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::origin::Origin;
use crate::judge::Standard;
use crate::judge::compare::Comparison;
use crate::problem::judges::Judge;
use crate::run::Limits;

#[derive(Clone)]
pub struct Problem {
    /// The name of the package, and of its test data folder.
    pub name: String,
    pub package: PackageId,
    pub folder: PathBuf,
    pub origin: Origin,
    pub title: String,
    /// The problem's number in the course, if it is an exercise there.
    pub course: Option<u32>,
    pub limits: Limits,
    /// Otherwise it is the judge's.
    pub comparison: Option<Comparison>,
    /// Whether `usize` may have 32 bits in the C.
    pub allows_narrow: bool,
    /// The rule file that is its referee.
    pub rules: Option<PathBuf>,
    /// Whether it came with the workspace, and so yields its number to a user's own problem.
    pub is_supplied: bool,
}

impl Problem {
    pub fn referee_name(&self) -> String {
        format!("{}_referee", self.name)
    }

    pub fn standard(&self) -> Standard {
        self.standard_on(self.origin.site())
    }

    /// A problem that another judge also hosts keeps its limits there.
    pub fn standard_on(&self, judge: &'static Judge) -> Standard {
        Standard {
            limits: self.limits,
            comparison: self.comparison.unwrap_or(judge.comparison),
            ..Standard::usual(judge)
        }
    }

    pub(super) fn new(package: &Package, table: &Value) -> Result<Self> {
        let number = |key| {
            let value = field::<NonZeroU32>(table, key, "a positive whole number");
            value.map(|value| value.map(NonZeroU32::get))
        };
        let origin = origin(table)?;
        let usual = origin.site().limits;
        let time = number("time-limit-ms")?.map(|it| Duration::from_millis(it.into()));
        let memory_kib = number("memory-limit-kib")?.map_or(usual.memory_kib, u64::from);
        let usize_bits = field::<u32>(table, "usize-bits", "32 or 64")?.unwrap_or(64);
        ensure!(
            [32, 64].contains(&usize_bits),
            "`usize-bits` is {usize_bits}, expected 32 or 64"
        );
        let comparison = field::<String>(table, "compare", "a string")?.map(|text| {
            let parsed = text.parse();
            parsed.map_err(|error| anyhow!("`compare` is {text:?}, {error}"))
        });
        let folder: PathBuf = package.manifest_path.with_file_name("").into();
        let rules = table["rules"].as_str().map(|it| folder.join(it));
        Ok(Self {
            name: package.name.to_string(),
            package: package.id.clone(),
            folder,
            origin,
            title: field(table, "title", "a string")?.context("`title` is missing")?,
            course: number("course")?,
            limits: Limits::new(time.unwrap_or(usual.time), memory_kib),
            comparison: comparison.transpose()?,
            allows_narrow: usize_bits == 32,
            rules: rules.filter(|it| hdu_rules::is_rule_file(it)),
            is_supplied: table["supplied"] == true,
        })
    }
}

pub(super) fn origin(table: &Value) -> Result<Origin> {
    let origin = |id: &str| Origin::new(table["judge"].as_str(), id, table["url"].as_str());
    match table["id"].as_str().map(origin) {
        Some(origin) if !origin.is_hdu() => Ok(origin),
        _ => {
            let id = field::<NonZeroU32>(table, "id", "a positive whole number")?;
            let id = id.context("`id`, the problem's number on its judge, is missing")?;
            Ok(origin(&id.to_string()))
        }
    }
}

/// Reads one key at a time, because serde's errors for a whole table do not name the key.
fn field<T: DeserializeOwned>(table: &Value, key: &str, expected: &str) -> Result<Option<T>> {
    let read = |value: &Value| {
        T::deserialize(value).map_err(|_| anyhow!("`{key}` is {value}, expected {expected}"))
    };
    table.get(key).map(read).transpose()
}
