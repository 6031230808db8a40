import CoreDomain
import CoreFiles

/// The poems in the files and folders that the user named.
struct FilePoems: ObtainPoems {
    static let megabyteLimit = 100
    static let poemLimit = 500_000
    static let lineLimit = 3_000_000

    let request: ImportRequest

    func poets(named name: String?) async -> Result<[String], PoetryError> {
        await .catching { try await Set(allPoems().get().poems.map(\.author)).sorted().poets(named: name) }
    }

    func poems(by poet: String, progress: WorkProgress.Handler) async -> Result<Harvest, PoetryError> {
        await allPoems().map { Harvest(poems: $0.poems.filter { $0.author == poet }) }
    }

    /// A file that was named must be readable. One that merely lies in a folder is skipped if it is not.
    func allPoems() async -> Result<Harvest, PoetryError> {
        await .catching {
            var (all, bytes) = (Harvest(), 0)
            for named in request.paths.map({ InputFile($0, megabytes: Self.megabyteLimit) }) {
                for file in named.isFolder ? try named.filesInside() : [named] {
                    let harvest = try named.isFolder ? readOrSkip(file) : read(file)
                    all.add(harvest)
                    bytes += harvest.poems.reduce(0) { $0 + $1.text.utf8.count }
                    guard bytes <= Self.megabyteLimit * 1_000_000 else { throw Self.over("\(Self.megabyteLimit) MB") }
                    try Self.checkCount(of: all)
                }
            }
            guard request.title == nil || all.poems.count <= 1 else {
                throw Fault("One title was given for \(all.poems.count) poems.", remedy: "Leave the title out.")
            }
            return all
        }
    }

    private func readOrSkip(_ file: InputFile) throws -> Harvest {
        let name = file.path.lowercased().split(separator: "/").last ?? ""
        let ending = name.split(separator: ".").dropFirst().last { $0 != "gz" }
        guard [nil, "json", "jsonl", "txt", "text", "md", "markdown"].contains(ending) else {
            return Harvest(skipped: [.unreadable(file.name, reason: "It is not named as text, Markdown or JSON.")])
        }
        do { return try read(file) } catch let fault as Fault where !Task.isCancelled {
            return Harvest(skipped: [.unreadable(file.name, reason: fault.cause)])
        }
    }

    private func read(_ file: InputFile) throws -> Harvest {
        let stream = try file.open()
        var harvest = Harvest()
        func add(_ record: PoemDTO, from place: @autoclosure () -> String) throws {
            var record = record
            record.title = request.title ?? record.title
            record.author = record.author ?? request.author
            harvest.add(from: place(), record.entity)
            try Self.checkCount(of: harvest)
        }
        if try file.path.lowercased().hasSuffix(".json") || stream.looksLikeJSON() {
            try stream.forEachRecord(of: PoemDTO.self) { record, number in
                switch record {
                case .value(let record): try add(record, from: "\(file.name), record \(number)")
                case .unreadable(let reason):
                    harvest.skipped.append(.unreadable("\(file.name), record \(number)", reason: reason + "."))
                }
            }
        } else {
            let records = PoemText(request: request, path: file.path).records(in: try lines(of: stream))
            for (index, record) in records.enumerated() {
                try add(record, from: file.name + (records.count > 1 ? ", poem \(index + 1)" : ""))
            }
        }
        return harvest
    }

    private func lines(of stream: TextStream) throws -> [String] {
        var lines: [String] = []
        try stream.forEachLine(limit: Poem.lineByteLimit) { line, number in
            guard number <= Self.lineLimit else { throw Self.over("3,000,000 lines in a file") }
            lines.append(line.allSatisfy { $0 <= 0x20 } ? "" : String(decoding: line, as: UTF8.self).normalized)
        }
        return lines
    }

    private static func checkCount(of harvest: Harvest) throws(Fault) {
        guard harvest.poems.count + harvest.skipped.count <= poemLimit else { throw over("500,000 poems") }
    }

    private static func over(_ limit: String) -> Fault {
        Fault("The import is over the limit of \(limit).", remedy: "Import it in smaller parts.")
    }
}
