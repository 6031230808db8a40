/// An option that every command takes. It may stand anywhere before `--`.
enum CommonOption: String, CaseIterable {
    case help = "--help"
    case json = "--json"
    case plain = "--plain"
    case version = "--version"

    static var names: [String] { allCases.map(\.rawValue) }
}
