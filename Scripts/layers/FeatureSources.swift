import Foundation

/// One feature's source files and tests, with the questions that several rules ask of them.
struct FeatureSources {
    let name: String
    let files: [SourceFile]
    let tests: [SourceFile]

    init(name: String) throws {
        self.name = name
        files = try SourceFile.all(in: "Features/\(name)", modules: [name, "Swift"])

        let testFolder = "Tests/\(name)Tests"
        let hasTests = FileManager.default.fileExists(atPath: testFolder)
        tests = hasTests ? try SourceFile.all(in: testFolder, modules: [name]) : []
    }

    var folder: String { "Features/\(name)" }

    /// The protocols of `domain/`, which has protocols only for ports.
    var ports: [SourceFile.Name] {
        declarations(in: .domain).filter(\.isProtocol).map(\.name)
    }

    /// The ports that `data/` implements, or that are named as if it should.
    var drivenPorts: [SourceFile.Name] {
        let implemented = protocols(adoptedBy: files(in: .data).flatMap(\.conformances))
        return ports.filter { port in
            implemented.contains(port.text)
                || port.text.hasSuffix("Repository")
                || port.text.hasSuffix("Source")
        }
    }

    func files(in layer: Layer) -> [SourceFile] {
        files.filter { $0.layer == layer }
    }

    func typeNames(in layer: Layer) -> [String] {
        declarations(in: layer).map(\.name.text)
    }

    /// The protocols that the conformances name, and all that those inherit in `domain/`.
    func protocols(adoptedBy conformances: [SourceFile.Conformance]) -> Set<String> {
        let inheritances = files(in: .domain).flatMap(\.conformances)
        var adopted: Set<String> = []
        var pending = conformances.map(\.adopted)

        while let next = pending.popLast() {
            guard adopted.insert(next).inserted else { continue }
            pending += inheritances.filter { $0.type.text == next }.map(\.adopted)
        }
        return adopted
    }

    private func declarations(in layer: Layer) -> [SourceFile.Declaration] {
        files(in: layer).flatMap(\.declarations)
    }
}
