/// The version that `--version`, `doctor` and requests to services state.
enum AppVersion {
    static let current = "1.1.0"
}
