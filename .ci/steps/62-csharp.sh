#!/bin/sh
# The C# example passes dotnet format, and plays on Mono, as in Unity, and on .NET, as in Godot.
# To mend its format: dotnet format, in examples/csharp
. .ci/setup.sh
need_packages mono-mcs mono-runtime
use_installed_copy

mkdir -p build-csharp
mcs -warn:4 -warnaserror -out:build-csharp/Play.exe examples/csharp/*.cs
tests/consumers/example_game.sh mono build-csharp/Play.exe

# Debian lacks .NET.
need_conda_packages build-csharp/sdk 'dotnet-sdk=8'
export DOTNET_ROOT="$PWD/build-csharp/sdk/lib/dotnet" DOTNET_CLI_HOME="$PWD/build-csharp" \
    DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1 DOTNET_NOLOGO=1 \
    DOTNET_GENERATE_ASPNET_CERTIFICATE=false DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
PATH=$DOTNET_ROOT:$PATH

dotnet format whitespace examples/csharp --folder --verify-no-changes --exclude bin obj
# The example needs no package, so NuGet is given a folder in place of its registry.
dotnet build examples/csharp --source "$PWD/build-csharp" --artifacts-path build-csharp/net \
    --disable-build-servers -warnaserror
tests/consumers/example_game.sh dotnet build-csharp/net/bin/Play/debug/Play.dll
