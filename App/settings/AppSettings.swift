import CoreDomain
import CoreFiles

/// Every setting that the user can change: the app's own, and those that the features declare.
struct AppSettings: Sendable {
    static let mouse = Setting(
        "mouse",
        default: true,
        help: "Whether clicks and the wheel reach the app. Off leaves them to the terminal."
    )

    let file: SettingsFile
    let declarations: [SettingDeclaration]

    init(container: AppContainer) {
        file = SettingsFile(folder: container.folder)
        declarations = [Self.mouse.declaration] + container.modules.flatMap { $0.type.settings }
    }

    func list() throws(Fault) -> [SettingsFile.Entry] {
        try file.list(declarations)
    }

    /// A sentence for each name in the file that nothing reads, such as one mistyped by hand.
    func warnings() throws(Fault) -> [String] {
        try file.unknownNames(among: declarations).map { name in
            "\(file.path) sets “\(name)”, which is no setting of this version."
        }
    }
}
