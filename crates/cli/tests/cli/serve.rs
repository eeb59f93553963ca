//! `serve`, as its host starts and stops it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use crate::support::command;

/// A server on a free port of loopback, and its address.
fn start(data: &Path) -> (Child, String) {
    let mut serve = command(&["serve", "--port", "0", "--data", data.to_str().unwrap()]);
    let mut server = serve.stdout(Stdio::piped()).spawn().unwrap();
    let line = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    (server, line.split('/').nth(2).unwrap().to_owned())
}

fn stop(mut server: Child, signal: &str) {
    assert!(
        Command::new("kill").args([signal, &server.id().to_string()]).status().unwrap().success()
    );
    assert!(server.wait().unwrap().success());
}

fn request(address: &str, line: &str, body: &str) -> serde_json::Value {
    let mut stream = TcpStream::connect(address).unwrap();
    let head = format!("Host: localhost\r\nConnection: close\r\nContent-Length: {}", body.len());
    write!(stream, "{line} HTTP/1.1\r\n{head}\r\n\r\n{body}").unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    serde_json::from_str(answer.split_once("\r\n\r\n").unwrap().1).unwrap()
}

#[test]
fn a_clean_stop_leaves_one_whole_file() {
    for signal in ["-INT", "-TERM"] {
        let folder = tempfile::tempdir().unwrap();
        let [data, copy] = ["games.db", "copy.db"].map(|name| folder.path().join(name));
        let (server, address) = start(&data);
        let new = r#"{"variant": "omega", "seats": ["me", "open"]}"#;
        let id = request(&address, "POST /api/games", new)["id"].as_str().unwrap().to_owned();
        stop(server, signal);
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);

        std::fs::copy(&data, &copy).unwrap();
        let (server, address) = start(&copy);
        let view = request(&address, &format!("GET /api/games/{id}"), "");
        stop(server, signal);
        assert_eq!(view["variant"], "omega");
    }
}
