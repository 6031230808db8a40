import CoreDomain
import CoreFiles

/// The poems in the files and folders that the user named.
struct FilePoems: ObtainPoems {
    let request: ImportRequest

    func poets(named name: String?) async -> Result<[String], PoetryError> {
        await .catching {
            try await Set(allPoems().get().poems.map(\.author)).sorted().poets(named: name)
        }
    }

    func poems(by poet: String, progress: WorkProgress.Handler) async -> Result<
        Harvest, PoetryError
    > {
        await allPoems().map { Harvest(poems: $0.poems.filter { $0.author == poet }) }
    }

    /// A file that was named must be readable. One that merely lies in a folder is skipped if it is not.
    func allPoems() async -> Result<Harvest, PoetryError> {
        await .catching {
            var (all, bytes) = (Harvest(), 0)
            for named in request.paths.map({ InputFile($0, megabytes: ImportLimit.megabytes) }) {
                let files = named.isFolder ? try named.filesInside() : [named]
                if files.isEmpty {
                    all.add(
                        Harvest(skipped: [.unreadable(named.name, reason: "It is an empty folder.")]
                        )
                    )
                }
                for file in files {
                    let harvest =
                        try named.isFolder ? readOrSkip(file) : PoemFile.read(file, for: request)
                    all.add(harvest)
                    bytes += harvest.poems.reduce(0) { $0 + $1.text.utf8.count }
                    try ImportLimit.bytes.check(bytes)
                    try ImportLimit.poems.check(all.poems.count + all.skipped.count)
                }
            }
            guard request.title == nil || all.poems.count <= 1 else {
                throw Fault(
                    "One title was given for \(all.poems.count) poems.",
                    remedy: "Leave the title out."
                )
            }
            return all
        }
    }

    private func readOrSkip(_ file: InputFile) throws -> Harvest {
        let name = file.path.lowercased().split(separator: "/").last ?? ""
        let ending = name.split(separator: ".").dropFirst().last { $0 != "gz" }
        guard [nil, "json", "jsonl", "txt", "text", "md", "markdown"].contains(ending) else {
            return Harvest(skipped: [
                .unreadable(file.name, reason: "It is not named as text, Markdown or JSON.")
            ])
        }
        do { return try PoemFile.read(file, for: request) } catch let fault as Fault
            where !Task.isCancelled
        {
            return Harvest(skipped: [.unreadable(file.name, reason: fault.cause)])
        }
    }
}
