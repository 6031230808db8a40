import CorePresentation

/// How the import command fails for lines that look like transactions but cannot be read.
struct UnreadableLines: Explained {
    /// The first few show what is wrong, and the rest are counted.
    private static let mostListed = 10

    let lines: [SkippedLine]

    var message: String {
        var text = ["\(lines.count.counting("line")) cannot be read, so nothing was imported:"]
        for line in lines.prefix(Self.mostListed) {
            text.append("  line \(line.line): \(line.reason.text)")
        }
        if lines.count > Self.mostListed {
            text.append("  and \((lines.count - Self.mostListed).grouped) more")
        }
        return (text + remedy).joined(separator: "\n")
    }

    /// Rows in another currency need no mending. They belong to another account.
    private var remedy: [String] {
        let areAllForeign = lines.allSatisfy { line in
            guard case .unreadable(.currency) = line.reason else { return false }
            return true
        }
        if areAllForeign {
            return ["To take only the rows in the account's currency, add:", "  --skip-unreadable"]
        }
        return [
            "Mend the file, name the right --columns, or leave such lines out with --skip-unreadable."
        ]
    }
}
