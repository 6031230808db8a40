import Foundation

extension String {
    /// The path with a leading `~` replaced by the home folder. No shell has done that for a path
    /// that was typed on a screen.
    package var expandingTilde: String {
        guard self == "~" || hasPrefix("~/"),
            let home = ProcessInfo.processInfo.environment["HOME"]
        else { return self }

        return home + dropFirst()
    }

    /// Every file and folder that this path could be the start of. A folder ends in `/`.
    ///
    ///     "~/do".pathCompletions  // ["~/Documents/", "~/done.csv"]
    package var pathCompletions: [String] {
        guard self != "~" else { return ["~/"] }

        let nameStart = lastIndex(of: "/").map(index(after:)) ?? startIndex
        let typedFolder = String(self[..<nameStart])
        let typedName = self[nameStart...].lowercased()
        let folder = typedFolder.isEmpty ? "./" : typedFolder.expandingTilde

        let showsHiddenFiles = typedName.hasPrefix(".")
        let matches = Self.names(inFolder: folder).filter { name in
            name.lowercased().hasPrefix(typedName) && (showsHiddenFiles || !name.hasPrefix("."))
        }
        return matches.sorted().map { name in
            let isFolder = access("\(folder)\(name)/", F_OK) == 0
            return typedFolder + name + (isFolder ? "/" : "")
        }
    }

    private static func names(inFolder folder: String) -> [String] {
        do {
            return try FileManager.default.contentsOfDirectory(atPath: folder)
        } catch {
            // A folder that cannot be listed has nothing to offer. Opening a file in it says why.
            return []
        }
    }
}
