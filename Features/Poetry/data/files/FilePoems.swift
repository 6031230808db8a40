import CoreDomain
import CoreFiles

/// Reads the poems in the files and folders that the user named.
struct FilePoems: ReadPoemFiles {
    private static let poemExtensions: Set<Substring> = [
        "json", "jsonl", "txt", "text", "md", "markdown", "csv", "tsv",
    ]

    func poems(for request: ImportRequest) async -> Result<PoemBatch, PoetryError> {
        await .catching {
            var all = PoemBatch()
            var byteCount = 0

            func append(_ batch: PoemBatch) throws {
                all.append(batch)
                byteCount += batch.poems.reduce(0) { sum, poem in sum + poem.text.utf8.count }
                try ImportLimit.bytes.check(byteCount)
                try ImportLimit.poems.check(all.poems.count + all.skipped.count)
            }

            for path in request.paths {
                let named = InputFile(path, megabytes: ImportLimit.megabytes)
                guard named.isFolder else {
                    try append(PoemFile(file: named, request: request).read())
                    continue
                }

                let files = try named.filesInside()
                if files.isEmpty {
                    all.append(skipping(named, because: "It is an empty folder."))
                }
                for file in files {
                    try append(readOrSkip(file, for: request))
                }
            }
            return all
        }
    }

    /// A folder may hold anything, so a file in it that cannot be read does not stop the import.
    private func readOrSkip(_ file: InputFile, for request: ImportRequest) throws -> PoemBatch {
        guard mayHoldPoems(file) else {
            return skipping(file, because: "It is not named as text, Markdown, CSV or JSON.")
        }

        do {
            return try PoemFile(file: file, request: request).read()
        } catch let fault as Fault where !Task.isCancelled {
            return skipping(file, because: fault.cause)
        }
    }

    /// This is true of `odes.txt`, `odes.txt.gz` and `odes`, but not of `cover.jpg`.
    private func mayHoldPoems(_ file: InputFile) -> Bool {
        let name = file.path.lowercased().split(separator: "/").last ?? ""
        let extensions = name.split(separator: ".").dropFirst()
        guard let fileExtension = extensions.last(where: { $0 != "gz" }) else { return true }
        return Self.poemExtensions.contains(fileExtension)
    }

    private func skipping(_ file: InputFile, because reason: String) -> PoemBatch {
        PoemBatch(skipped: [.unreadable(file.name, reason: reason)])
    }
}
