//! What the manual shows, done as it says.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::Stdio;

use oddboard_testkit::Page;

use crate::support::{PROGRAM, command, finish, output, root, run};

#[test]
fn every_command_runs() {
    let mut count = 0;
    for page in Page::all() {
        // A page's commands build on each other's files.
        let folder = tempfile::tempdir().unwrap();
        copy(&root().join("fixtures"), &folder.path().join("fixtures"));
        for words in page.commands() {
            perform(&words.iter().map(String::as_str).collect::<Vec<_>>(), "", folder.path());
            count += 1;
        }
    }
    assert!(count > 60, "only {count} commands were found");
}

fn perform(words: &[&str], input: &str, folder: &Path) {
    match words {
        ["printf", text, "|", rest @ ..] => perform(rest, &text.replace("\\n", "\n"), folder),
        ["cargo", "run", "--release", "--", args @ ..] => {
            perform(&[&["oddboard"], args].concat(), input, folder)
        }
        // Cargo cannot run inside itself, so xtask's tests check these.
        ["cargo", ..] => {}
        // These need more than Rust, so they are left to the Python and npm packages' tests.
        ["pip" | "python" | "dask" | "npm" | "rustup" | "micromamba", ..] => {}
        ["oddboard", "serve", flags @ ..] => {
            assert!(request(flags, "GET /", "", folder).contains("<title>"));
        }
        ["curl", "-s", url, "-d", body] => {
            let route = format!("POST {}", &url[url.find('/').unwrap()..]);
            assert!(request(&[], &route, body, folder).contains("\"token\""));
        }
        ["xboard", "-fcp", engine, flags @ ..] => {
            let variant = flags.iter().skip_while(|&&flag| flag != "-variant").nth(1).unwrap();
            let args: Vec<_> = engine.split(' ').skip(1).collect();
            let said = run(&args, &format!("xboard\nprotover 2\nvariant {variant}\n")).stdout;
            assert!(said.contains("\nsetup "), "{words:?}: {said}");
        }
        ["oddboard", args @ ..] => {
            let args = shortened(args);
            let mut command = command(&args.iter().map(String::as_str).collect::<Vec<_>>());
            let done = finish(
                command.current_dir(folder).env("XDG_STATE_HOME", folder).env("APPDATA", folder),
                input,
            );
            let is_fine = done.status == Some(0) && !done.stdout.contains("error");
            assert!(is_fine, "{words:?}: {}{}", done.stdout, done.stderr);
        }
        _ => panic!("no test knows how to run {words:?}"),
    }
}

/// The same command with less to do, and with oddboard in place of other engines.
fn shortened(args: &[&str]) -> Vec<String> {
    let ourselves = |protocol| format!("{protocol}:{} {protocol}", shell_words::quote(PROGRAM));
    let mut args: Vec<String> = args
        .iter()
        .map(|&arg| match arg.split_once(':') {
            Some((protocol @ ("uci" | "xboard"), _)) => ourselves(protocol),
            _ => arg.to_owned(),
        })
        .collect();
    let limits: &[_] = match args[0].as_str() {
        "match" => &[("--games", "2"), ("--max-plies", "2")],
        "play" => &[("--max-turns", "4")],
        "analyse" => &[("--nodes", "20000")],
        "replay" if args.iter().any(|arg| arg == "--annotate") => &[("--nodes", "300")],
        "bench" => &[("--depth", "2")],
        "playtest" => &[("--games", "2"), ("--nodes", "20")],
        _ => &[],
    };
    for &(flag, value) in limits {
        match args.iter().position(|arg| arg == flag) {
            Some(index) => args[index + 1] = value.to_owned(),
            None => args.extend([flag, value].map(str::to_owned)),
        }
    }
    args
}

/// What a new server answers to one request.
fn request(flags: &[&str], route: &str, body: &str, folder: &Path) -> String {
    let mut command = command(&[&["serve", "--port", "0"], flags].concat());
    let mut server = command.current_dir(folder).stdout(Stdio::piped()).spawn().unwrap();
    let mut ask = || {
        let greeting = BufReader::new(server.stdout.take()?).lines().next()?.ok()?;
        let address = greeting.strip_prefix("Play at http://")?.strip_suffix('/')?;
        let mut stream = TcpStream::connect(address).ok()?;
        let mut answer = String::new();
        let head =
            format!("Host: {address}\r\nConnection: close\r\nContent-Length: {}", body.len());
        write!(stream, "{route} HTTP/1.1\r\n{head}\r\n\r\n{body}").ok()?;
        stream.read_to_string(&mut answer).ok().map(|_| answer)
    };
    let answer = ask();
    server.kill().unwrap();
    server.wait().unwrap();
    answer.expect("the server answers")
}

fn copy(from: &Path, to: &Path) {
    if from.is_dir() {
        fs::create_dir(to).unwrap();
        for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
            copy(&entry.path(), &to.join(entry.file_name()));
        }
    } else {
        fs::copy(from, to).unwrap();
    }
}

#[test]
fn the_server_offers_a_rules_file() {
    let folder = tempfile::tempdir().unwrap();
    let rules = root().join("fixtures/zrf/hopper.zrf");
    let list =
        request(&["--rules", rules.to_str().unwrap()], "GET /api/variants", "", folder.path());
    assert!(list.contains("Hopper Hill"), "{list}");
}

#[test]
fn every_mentioned_command_and_flag_exists() {
    let mentions: Vec<_> = Page::all().iter().flat_map(|page| page.mentions("oddboard")).collect();
    assert!(mentions.len() > 10);
    for words in mentions {
        let is_real = |word: &&str| !word.starts_with(|it: char| it.is_uppercase() || it == '.');
        let args = words[1..].iter().map(String::as_str).take_while(is_real);
        let mut args: Vec<_> = args.collect();
        // A flag at the end may be waiting for its value.
        if let Some(flag) = args.pop_if(|last| last.starts_with("--")) {
            assert!(output(&[&args[..], &["--help"]].concat()).contains(flag), "{words:?}");
        }
        assert!(output(&[&args[..], &["--help"]].concat()).contains("Usage:"), "{words:?}");
    }
}

#[test]
fn the_sample_texts_read() {
    let pages = Page::all();
    let folder = tempfile::tempdir().unwrap();
    let block = |name: &str, language: &str| {
        pages.iter().find(|page| page.path.ends_with(name)).unwrap().blocks(language)[0].trim()
    };
    for game in ["omega", "tencubed", "wheel"] {
        let start = block(&format!("{game}.md"), "text");
        assert!(output(&["show", game, "--json"]).contains(&format!("\"{start}\"")), "{game}");
    }
    assert!(
        run(&["replay", "-", "--json"], block("records.md", "json")).stdout.contains("\"plies\":1")
    );
    let table = folder.path().join("table.json");
    fs::write(&table, block("wheel.md", "json")).unwrap();
    assert_eq!(output(&["wheel", "log", table.to_str().unwrap(), "--json"]).lines().count(), 5);
}

#[test]
fn the_guide_quotes_its_example() {
    let example = fs::read_to_string(root().join("docs/capablanca/src/main.rs")).unwrap();
    let pages = Page::all();
    let quotes: Vec<_> = pages.iter().flat_map(|page| page.blocks("rust,ignore")).collect();
    assert!(!quotes.is_empty() && example.lines().count() < 60);
    for quote in quotes {
        assert!(example.contains(quote), "{quote}");
    }
}

#[test]
fn every_link_leads_somewhere() {
    for page in Page::all() {
        let links = page.text.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
        for link in links.filter(|link| !link.starts_with("https:")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let path =
                if file.is_empty() { page.path.clone() } else { page.path.with_file_name(file) };
            let text =
                fs::read(&path).unwrap_or_else(|_| panic!("{:?} links to {link}", page.path));
            let headings = String::from_utf8_lossy(&text).to_lowercase().replace('`', "");
            let is_there = headings.contains(&format!("# {}\n", anchor.replace('-', " ")));
            assert!(anchor.is_empty() || is_there, "{:?} links to {link}", page.path);
        }
    }
}
