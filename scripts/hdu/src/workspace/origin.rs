//! Where a problem is set: a judge, and its id there.

use std::fmt;

const HDU: &str = "hdu";

/// A judge whose pages are known. Any other works too, with the `url` that its manifest gives.
struct Site {
    key: &'static str,
    name: &'static str,
    /// `{id}` stands for the id, and `{contest}` and `{letter}` for its two halves.
    statement: &'static str,
}

const SITES: &[Site] = &[
    Site {
        key: HDU,
        name: "HDU",
        statement: "https://acm.hdu.edu.cn/showproblem.php?pid={id}",
    },
    Site {
        key: "codeforces",
        name: "Codeforces",
        statement: "https://codeforces.com/problemset/problem/{contest}/{letter}",
    },
    Site {
        key: "cses",
        name: "CSES",
        statement: "https://cses.fi/problemset/task/{id}",
    },
    Site {
        key: "luogu",
        name: "Luogu",
        statement: "https://www.luogu.com.cn/problem/{id}",
    },
    Site {
        key: "poj",
        name: "POJ",
        statement: "http://poj.org/problem?id={id}",
    },
];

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
            judge: judge.unwrap_or(HDU).to_lowercase(),
            id: id.parse().map_or(id.into(), |it: u32| it.to_string()),
            url: url.map(String::from),
        }
    }

    pub fn is_hdu(&self) -> bool {
        self.judge == HDU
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

    /// Only HDU's is known; other judges link to theirs from the statement.
    pub fn submit_page(&self) -> Option<String> {
        let page = || format!("https://acm.hdu.edu.cn/submit.php?pid={}", self.id);
        self.is_hdu().then(page)
    }

    fn site(&self) -> Option<&'static Site> {
        SITES.iter().find(|site| site.key == self.judge)
    }

    fn usual_page(&self) -> Option<String> {
        let letter = self.id.trim_start_matches(|it: char| it.is_ascii_digit());
        let contest = self.id.strip_suffix(letter)?;
        let page = self.site()?.statement.replace("{id}", &self.id);
        Some(
            page.replace("{contest}", contest)
                .replace("{letter}", letter),
        )
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let judge = self.site().map_or(self.judge.as_str(), |site| site.name);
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
