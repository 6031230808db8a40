/// A feature has four layers, imports only what each may use, and has one public type.
struct StructureRules {
    let feature: FeatureSources
    let graph: TargetGraph

    func violations() -> [Violation] {
        missingLayers() + strayFiles() + feature.files.flatMap(forbiddenImports) + publicTypes()
    }

    private func missingLayers() -> [Violation] {
        let missing = Layer.allCases.filter { layer in
            layer != .root && feature.files(in: layer).isEmpty
        }
        return missing.map { layer in
            Violation(
                place: Place(path: feature.folder),
                rule: "A feature has four layers, and \(layer.title) is missing.",
                remedy: "Add it."
            )
        }
    }

    private func strayFiles() -> [Violation] {
        // Matches Features/Movies/MoviesFlow.swift and Features/Movies/MoviesFlow+Diary.swift.
        let expectedPath = #/^\w+/(\w+)/\1(Feature|Container|Flow)[^/]*$/#
        let strays = feature.files(in: .root).filter { !$0.path.contains(expectedPath) }
        return strays.map { file in
            Violation(
                place: Place(path: file.path),
                rule: "Only the feature, its container and its flow stand outside the layers.",
                remedy: "Move the file into domain/, data/, presentation/ or ui/."
            )
        }
    }

    private func forbiddenImports(in file: SourceFile) -> [Violation] {
        let layer = file.layer
        let allowed = layer.allowedImports
        let forbidden = file.imports.filter { !allowed.contains($0.text) }

        return forbidden.map { module in
            if graph.isFeature(module.text) || module.text == "App" {
                return Violation(
                    place: module.place,
                    rule: "A feature may not import \(module.text).",
                    remedy: Layer.root.remedy
                )
            }
            return Violation(
                place: module.place,
                rule: "\(layer.title) may not import \(module.text).",
                remedy: "It may import \(allowed.joined(separator: ", ")). \(layer.remedy)"
            )
        }
    }

    private func publicTypes() -> [Violation] {
        let entryPoint = "\(feature.name)Feature"
        let publicTypes = feature.files.flatMap(\.declarations).filter(\.isPublic)
        let others = publicTypes.map(\.name).filter { $0.text != entryPoint }
        return others.map { type in
            Violation(
                place: type.place,
                rule: "A feature's only public type is \(entryPoint).",
                remedy: "Make \(type.text) internal, or move it to Core."
            )
        }
    }
}
