import Foundation

extension String {
    /// The files and folders that this path could be the start of, a folder with a `/` at its end.
    package var pathCompletions: [String] {
        if self == "~" { return ["~/"] }
        let folder = String(self[..<(lastIndex(of: "/").map(index(after:)) ?? startIndex)])
        let start = dropFirst(folder.count).lowercased()
        let place = folder.isEmpty ? "./" : folder.expandingTilde
        let names: [String]
        // A folder that cannot be listed has nothing to offer. Opening a file in it will say why.
        do { names = try FileManager.default.contentsOfDirectory(atPath: place) } catch {
            return []
        }
        return names.filter {
            $0.lowercased().hasPrefix(start) && (!$0.hasPrefix(".") || start.hasPrefix("."))
        }
        .sorted().prefix(200)
        .map { folder + $0 + (access("\(place)\($0)/", F_OK) == 0 ? "/" : "") }
    }
}
