//! A static libttt, compiled from the checkout that holds this crate.

use crate::{tools, Result};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, thread};

/// Not `ttt`, so that the linker cannot take an installed library for it.
const NAME: &str = "ttt_own_copy";

/// A search is optimised in every profile, or it would be many times as slow in a debug build.
const FLAGS: [&str; 6] = [
    "-std=c11",
    "-O3",
    "-ffp-contract=off",
    "-ffunction-sections",
    "-fdata-sections",
    "-fvisibility=hidden",
];

pub fn build_and_link() -> Result<()> {
    let checkout = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("../..");
    if !checkout.join("include/ttt/ttt.h").is_file() {
        let advice = "this crate is outside its checkout, so it cannot build libttt: install \
                      libttt 1.2 or later, and name its pkgconfig folder in PKG_CONFIG_PATH";
        return Err(advice.into());
    }
    let folders = ["include", "lib"].map(|name| checkout.join(name));
    let mut compiler = tools::compiler()?;
    compiler.extend(FLAGS.map(String::from));
    if env::var_os("CARGO_CFG_UNIX").is_some() {
        compiler.push("-fPIC".into());
    }
    for folder in &folders {
        println!("cargo:rerun-if-changed={}", folder.display());
        compiler.push(format!("-I{}", folder.display()));
    }
    compiler.extend(tools::users_flags()?);

    let output = PathBuf::from(env::var("OUT_DIR")?);
    let objects = compile(&compiler, &c_files(&folders[1])?, &output)?;
    archive(&objects, &output)?;
    println!("cargo:rustc-link-search=native={}", output.display());
    println!("cargo:rustc-link-lib=static={NAME}");
    Ok(())
}

fn c_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            files.extend(c_files(&path)?);
        } else if path.extension() == Some("c".as_ref()) {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}

/// Returns the objects' names. They are numbers, since two folders may use one name for a source.
fn compile(compiler: &[String], sources: &[PathBuf], output: &Path) -> Result<Vec<String>> {
    let objects: Vec<_> = (0..sources.len()).map(|i| format!("{i}.o")).collect();
    let jobs: usize = env::var("NUM_JOBS")?.parse()?;
    let compile_share = |job| -> Result<()> {
        for (source, object) in sources.iter().zip(&objects).skip(job).step_by(jobs) {
            let mut command = command(compiler);
            command.arg("-c").arg(source).arg("-o");
            run(command.arg(output.join(object)), "CC")?;
        }
        Ok(())
    };
    thread::scope(|scope| {
        let mut threads = Vec::new();
        for job in 0..jobs {
            threads.push(scope.spawn(move || compile_share(job)));
        }
        threads
            .into_iter()
            .try_for_each(|thread| thread.join().expect("a job does not panic"))
    })?;
    Ok(objects)
}

fn archive(objects: &[String], output: &Path) -> Result<()> {
    let archive = output.join(format!("lib{NAME}.a"));
    // An old archive would keep the objects of sources that have gone.
    if archive.exists() {
        fs::remove_file(&archive)?;
    }
    let mut command = command(&tools::archiver()?);
    command.current_dir(output).arg("crs").arg(archive);
    run(command.args(objects), "AR")
}

fn command(words: &[String]) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]);
    command
}

fn run(command: &mut Command, setting: &str) -> Result<()> {
    match command.status() {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(format!("libttt did not build ({status}): {command:?}").into()),
        Err(error) => {
            let program = command.get_program();
            let advice = format!("install it, or name another in {setting}");
            Err(format!("libttt needs {program:?} to build ({error}): {advice}").into())
        }
    }
}
