//! Takes a problem's README apart: the task, then a folded hint, then the folded idea.

pub struct Task {
    /// Without the title and the line of links under it.
    pub text: String,
    pub hint: Option<String>,
}

impl Task {
    pub fn of(readme: &str) -> Self {
        let plain = readme.replace("**", "");
        let mut parts = plain.split("<details");
        let is_heading =
            |it: &&str| it.is_empty() || it.starts_with("# ") || it.contains("](../../testdata/");
        let lines = parts.next().unwrap_or_default().lines();
        let text: Vec<_> = lines.skip_while(is_heading).collect();
        // By its label, so that the idea is never taken for a hint.
        let hint = parts.find_map(|part| {
            let (label, rest) = part.split_once("</summary>")?;
            let is_hint = label.to_lowercase().contains("hint") || label.contains("提示");
            is_hint.then_some(rest.split("</details>").next()?.trim().to_owned())
        });
        Self {
            text: text.join("\n"),
            hint,
        }
    }
}
