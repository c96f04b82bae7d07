//! Which folder, of those in a folder or an archive, is the project.

/// Folders that hold copies or builds of a project, never the project.
pub fn is_clutter(folder: &str) -> bool {
    folder.starts_with('.') || matches!(folder, "__MACOSX" | "_BU")
}

/// Picks the project from file names with forward slashes. The result is empty or ends in a slash.
pub fn choose<'a>(names: impl Iterator<Item = &'a str> + Clone) -> Result<&'a str, String> {
    let folders_with = |file: &'static str| {
        names.clone().filter_map(move |name| {
            let (folder, rest) = name.split_at_checked(name.len().checked_sub(file.len())?)?;
            let is_whole_name = folder.is_empty() || folder.ends_with('/');
            (is_whole_name && rest.eq_ignore_ascii_case(file) && !folder.split('/').any(is_clutter))
                .then_some(folder)
        })
    };
    // A later format may be laid out otherwise, and has to get as far as its refusal.
    if names.clone().any(|name| name == crate::project::pack::MANIFEST) {
        return Ok("");
    }
    // Either index will do, so that a project that has lost one file is told which.
    let mut projects: Vec<&str> =
        folders_with("snippets/list.xml").chain(folders_with("resources/data.xml")).collect();
    let depth = |folder: &str| folder.matches('/').count();
    projects.sort_unstable_by_key(|&folder| (depth(folder), folder));
    projects.dedup();
    let least_depth = projects.first().map(|folder| depth(folder));
    projects.retain(|folder| Some(depth(folder)) == least_depth);

    match projects[..] {
        [project] => Ok(project),
        [] if ["game.xml", "game.mbs", "default.pak"]
            .into_iter()
            .any(|file| folders_with(file).next().is_some()) =>
        {
            Err("this is a built game, which holds no blocks and cannot be played yet: \
                 open the editor's project or its .stencyl archive"
                .to_owned())
        }
        [] => Err("there is no Stencyl project here: one has game.xml, resources/, scenes/ and \
                   snippets/"
            .to_owned()),
        _ => {
            let names: Vec<_> = projects.iter().map(|name| name.trim_end_matches('/')).collect();
            Err(format!("there are {} games here, so name one: {}", names.len(), names.join(", ")))
        }
    }
}
