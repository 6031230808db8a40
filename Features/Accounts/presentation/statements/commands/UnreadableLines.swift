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
        text.append(
            """
            Mend the file, name the right --columns, or leave such lines out with --skip-unreadable.
            """
        )
        return text.joined(separator: "\n")
    }
}
