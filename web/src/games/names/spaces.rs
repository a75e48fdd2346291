//! Marks the extra spaces in unfiltered names, which HTML would collapse.

/// Replaces each leading, trailing or repeated space in `name` with ␣.
pub fn mark_extra_spaces(name: &str) -> String {
    let characters: Vec<char> = name.chars().collect();
    let is_blank = |index: usize| characters.get(index).is_none_or(|&c| c == ' ');
    let is_extra_space = |index: usize| is_blank(index) && (is_blank(index.wrapping_sub(1)) || is_blank(index + 1));
    characters.iter().enumerate().map(|(index, &c)| if is_extra_space(index) { '␣' } else { c }).collect()
}

/// Joins `names` with commas, marking their extra spaces.
pub fn join_names(names: &[String]) -> String {
    names.iter().map(|name| mark_extra_spaces(name)).collect::<Vec<_>>().join(", ")
}

#[cfg(test)]
mod tests {
    #[test]
    fn join_names_marks_only_extra_spaces() {
        let names = [" Ulm", "Bad Ems", "Bad  Ems", "Ulm "].map(String::from);
        assert_eq!(super::join_names(&names), "␣Ulm, Bad Ems, Bad␣␣Ems, Ulm␣");
    }
}
