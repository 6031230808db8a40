// The scan behind Scripts/check-layers. Its arguments are the features to check.
// Standard input has a line for each target: its name, then the targets that it uses.
import Foundation

let graph = TargetGraph(lines: AnyIterator { readLine() })
var violations = try CoreRules(graph: graph).violations()

for name in CommandLine.arguments.dropFirst() {
    let feature = try FeatureSources(name: name)
    violations += StructureRules(feature: feature, graph: graph).violations()
    violations += NameRules(feature: feature).violations()
    violations += EnglishRule(feature: feature).violations()
    violations += TerminalRules(feature: feature).violations()
    violations += PortRules(feature: feature).violations()
    violations += ReducerRule(feature: feature).violations()
}

for violation in violations {
    print(violation)
}
exit(violations.isEmpty ? 0 : 1)
