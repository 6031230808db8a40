import CoreDomain
import Foundation

/// The user's settings, in a JSON file that only its owner can read.
///
///     { "mouse" : "off" }
///
/// The file holds only what has been set. It is read at each call and never before, so a change by
/// another process counts at once.
package struct SettingsFile: Settings {
    /// A setting with its present value.
    package struct Entry: Equatable, Sendable {
        package let declaration: SettingDeclaration
        /// What the user has set, or `nil` if the default holds.
        package let storedText: String?

        package var text: String { storedText ?? declaration.defaultText }
    }

    /// Where the file is, or will be.
    package let path: String
    private let folder: String

    /// `folder` is the data folder, which is made when something is first set.
    package init(folder: String) {
        self.folder = folder
        path = "\(folder)/settings.json"
    }

    package func value<Value>(of setting: Setting<Value>) throws(Fault) -> Value {
        setting.value(from: try get(setting.declaration).storedText)
    }

    package func get(_ declaration: SettingDeclaration) throws(Fault) -> Entry {
        try entry(for: declaration, among: read())
    }

    package func list(_ declarations: [SettingDeclaration]) throws(Fault) -> [Entry] {
        let texts = try read()
        return try declarations.map { declaration throws(Fault) in
            try entry(for: declaration, among: texts)
        }
    }

    /// The names in the file that no declaration has, such as one that was mistyped by hand. They
    /// are kept, because a newer version may have set them.
    package func unknownNames(among declarations: [SettingDeclaration]) throws(Fault) -> [String] {
        Set(try read().keys).subtracting(declarations.map(\.name)).sorted()
    }

    /// Validates the text and stores it.
    @discardableResult
    package func set(_ declaration: SettingDeclaration, to text: String) throws(Fault) -> Entry {
        let storedText = try declaration.validate(text)
        try store(storedText, as: declaration.name)
        return Entry(declaration: declaration, storedText: storedText)
    }

    /// Goes back to the default.
    @discardableResult
    package func unset(_ declaration: SettingDeclaration) throws(Fault) -> Entry {
        if try read()[declaration.name] != nil {
            try store(nil, as: declaration.name)
        }
        return Entry(declaration: declaration, storedText: nil)
    }

    private func entry(
        for declaration: SettingDeclaration,
        among texts: [String: String]
    ) throws(Fault) -> Entry {
        guard let text = texts[declaration.name] else {
            return Entry(declaration: declaration, storedText: nil)
        }

        do {
            return Entry(declaration: declaration, storedText: try declaration.validate(text))
        } catch {
            throw Fault(
                "\(path) sets \(declaration.name) to “\(text)”, "
                    + "but it takes \(declaration.expectation).",
                remedy:
                    "Set it again, or run `\(AppName.command) config unset \(declaration.name)`."
            )
        }
    }

    private func read() throws(Fault) -> [String: String] {
        let isMissing = access(path, F_OK) != 0 && errno == ENOENT
        guard !isMissing else { return [:] }
        guard let data = FileManager.default.contents(atPath: path) else {
            throw Fault(
                "\(path) cannot be read.",
                remedy: "Check its permissions and its folder's."
            )
        }

        do {
            return try JSONDecoder().decode([String: String].self, from: data)
        } catch {
            throw Fault(
                "\(path) is damaged and was left as it is.",
                remedy: #"Mend it to look like {"mouse": "off"}, with every value in quotes, "#
                    + "or delete it to go back to the defaults."
            )
        }
    }

    /// The folder is locked from reading to writing, so that two processes that set different names
    /// at once both succeed. The file itself cannot be locked, because it is replaced.
    private func store(_ text: String?, as name: String) throws(Fault) {
        let unwritable = Fault(
            "\(path) cannot be written.",
            remedy: "Check its permissions and its folder's, and the free space."
        )
        guard let lock = lockFolder() else { throw unwritable }
        defer { close(lock) }

        var texts = try read()
        texts[name] = text

        do {
            try PrivateFile.replace(at: path, with: JSONWriter.text(of: texts))
        } catch {
            throw unwritable
        }
    }

    /// Waits for the lock, and returns the descriptor that holds it.
    private func lockFolder() -> Int32? {
        do {
            try PrivateFile.createFolder(at: folder)
        } catch {
            return nil
        }

        let descriptor = open(folder, O_RDONLY | O_CLOEXEC)
        guard descriptor >= 0 else { return nil }
        while flock(descriptor, LOCK_EX) != 0 {
            guard errno == EINTR else {
                close(descriptor)
                return nil
            }
        }
        return descriptor
    }
}
