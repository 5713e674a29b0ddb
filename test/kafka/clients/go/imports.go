// Package imports names what the generated programs import, so that `go mod tidy` keeps it in go.mod.
package imports

import (
	_ "github.com/jcmturner/gokrb5/v8/client"
	_ "github.com/twmb/franz-go/pkg/kgo"
	_ "github.com/twmb/franz-go/pkg/sasl/kerberos"
	_ "github.com/twmb/franz-go/pkg/sasl/scram"
	_ "github.com/twmb/franz-go/pkg/sr"
	_ "golang.org/x/oauth2/clientcredentials"
	_ "software.sslmate.com/src/go-pkcs12"
)
