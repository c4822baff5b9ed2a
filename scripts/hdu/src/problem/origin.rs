//! Where a problem is set: a judge, and its id there.

use std::fmt;

use crate::problem::judges::{self, HDU, Judge};

/// Shown as `HDU 1846`.
#[derive(Clone)]
pub struct Origin {
    /// In lower case.
    pub judge: String,
    pub id: String,
    /// The statement's address, if one was given.
    pub url: Option<String>,
}

impl Origin {
    pub fn new(judge: Option<&str>, id: &str, url: Option<&str>) -> Self {
        Self {
            judge: judge.unwrap_or(HDU.key).to_lowercase(),
            id: id.parse().map_or(id.into(), |it: u32| it.to_string()),
            url: url.map(String::from),
        }
    }

    pub fn is_hdu(&self) -> bool {
        self.judge == HDU.key
    }

    pub fn is_same(&self, other: &Self) -> bool {
        self.judge == other.judge && self.has_id(&other.id)
    }

    pub fn has_id(&self, id: &str) -> bool {
        self.id.eq_ignore_ascii_case(&Self::new(None, id, None).id)
    }

    /// Whether `query` is the judge and the id, as in `HDU1846` or `cses-1729`, or the problem's address.
    pub fn is_named_by(&self, query: &str) -> bool {
        let query = query.to_lowercase();
        let after_judge = query.strip_prefix(&self.judge);
        let id = after_judge.map(|it| it.trim_start_matches([' ', '-', '_', ':', '#']));
        let mut pages = [self.url.clone(), self.usual_page(), self.submit_page()].into_iter();
        id.is_some_and(|id| self.has_id(id))
            || pages.any(|page| page.is_some_and(|it| plain(&it) == plain(&query)))
    }

    /// For a column headed "HDU".
    pub fn short(&self) -> String {
        match self.is_hdu() {
            true => self.id.clone(),
            false => self.to_string(),
        }
    }

    pub fn statement(&self) -> Option<String> {
        self.url.clone().or_else(|| self.usual_page())
    }

    pub fn submit_page(&self) -> Option<String> {
        Some(format!("{}{}", self.site().submit_page?, self.id))
    }

    pub fn site(&self) -> &'static Judge {
        Judge::find(&self.judge).unwrap_or(&judges::ANY)
    }

    fn usual_page(&self) -> Option<String> {
        (self.site().statement)(&self.id)
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let judge = Judge::find(&self.judge).map_or(self.judge.as_str(), |it| it.name);
        write!(formatter, "{judge} {}", self.id)
    }
}

/// An address without the parts that vary when it is copied from a browser.
fn plain(address: &str) -> String {
    let address = address.split_once("://").map_or(address, |it| it.1);
    let address = address.split(['#', '&']).next().unwrap_or(address);
    let address = address.trim_start_matches("www.").trim_end_matches('/');
    address.to_lowercase()
}
