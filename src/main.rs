fn main() -> std::process::ExitCode {
    shelf_life::run()
}
