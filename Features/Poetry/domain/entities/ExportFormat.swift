/// The forms in which poems can be exported.
enum ExportFormat: String, CaseIterable, Sendable {
    case text, markdown, json

    /// Chooses the format that a file's name suggests.
    init(path: String?) {
        let fileExtension = path?.lowercased().split(separator: ".").last
        switch fileExtension {
        case "json":
            self = .json
        case "md", "markdown":
            self = .markdown
        default:
            self = .text
        }
    }
}
